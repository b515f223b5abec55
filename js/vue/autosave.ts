import { onScopeDispose, watch, type Ref } from 'vue'
import { onPage } from './mounted'
import type { Entry, SaveSlot } from './save-slot'

/** A save costs as much as the board and its history, so a burst of moves shares one. */
const WRITE_DELAY_MS = 250

/** The game that is kept in a slot. */
export interface Saved {
  entry(): Entry
  elapsed(): number
  /** Whether an entry was made under the options in force. */
  accepts(entry: Entry): boolean
  /** Takes over an entry's time, and its game too if that is another. */
  adopt(entry: Entry, isAnotherGame: boolean): void
}

export interface Autosave {
  /** Adopts the game that is stored under the options in force, if any. Unsaved changes are dropped. */
  resume(): void
  /** Writes any change now. */
  flush(): void
  /** Notes a change, to be written soon. */
  touch(): void
}

/**
 * Keeps a game and a slot in step, both ways. A save from another tab outranks the moves that this one has yet to
 * write, since those were made on an older game. Whatever the store throws ends in `storageError`.
 */
export function useAutosave(
  slot: SaveSlot,
  saved: Saved,
  storageError: Ref<Error | null>,
  isAway: Readonly<Ref<boolean>>,
): Autosave {
  let pendingWrite: ReturnType<typeof setTimeout> | undefined
  let hasUnsavedMoves = false
  /** What the slot holds, if that is this tab's game. */
  let shared: Entry | undefined
  /** Whether the slot holds a game that was saved under other options. */
  let isForeign = false

  function attempt(action: () => void) {
    try {
      action()
    } catch (error) {
      storageError.value = error as Error
    }
  }

  function cancelWrite() {
    clearTimeout(pendingWrite)
    pendingWrite = undefined
  }

  function adopt(stored: Entry, isAnotherGame: boolean) {
    saved.adopt(stored, isAnotherGame)
    // To write it back would make the other tab follow in turn, without end.
    cancelWrite()
    hasUnsavedMoves = false
  }

  function follow() {
    if (!slot.isOvertaken) return
    const ownGame = shared?.game
    shared = undefined
    isForeign = false
    slot.read((stored) => {
      isForeign = !saved.accepts(stored)
      if (isForeign) return
      if (stored.game !== ownGame || !hasUnsavedMoves) {
        adopt(stored, stored.game !== ownGame)
        // A recorded game's clock has run on while it was loaded, which is no news either.
        shared = { ...stored, elapsed: saved.elapsed() }
      } else shared = stored
    })
  }

  const catchUp = () => attempt(follow)

  function resume() {
    cancelWrite()
    shared = undefined
    hasUnsavedMoves = isForeign = false
    slot.forget()
    follow()
    const displaced = isForeign && slot.displaced().find(saved.accepts)
    if (!displaced) return
    adopt(displaced, true)
    touch()
  }

  function touch() {
    hasUnsavedMoves = true
    pendingWrite ??= setTimeout(flush, WRITE_DELAY_MS)
  }

  function flush() {
    cancelWrite()
    if (!hasUnsavedMoves && !shared) return
    catchUp()
    // The time alone is not worth overwriting another game.
    if (!hasUnsavedMoves && (!shared || shared.elapsed === saved.elapsed())) return
    attempt(() => {
      // Throws where the store cannot be read, and what it holds is thus unknown.
      if (slot.isOvertaken) return
      const entry = saved.entry()
      slot.write(entry, isForeign)
      isForeign = false
      shared = entry
      hasUnsavedMoves = false
      storageError.value = null
    })
  }

  onPage('storage', catchUp)
  // A page that comes out of the back-forward cache, or was frozen, has missed those events.
  onPage('pageshow', catchUp)
  onPage('pagehide', flush)
  // Phones end a background tab with no `pagehide`.
  onPage('visibilitychange', () => (document.visibilityState === 'visible' ? catchUp() : flush()))
  watch(isAway, (is) => (is ? flush() : catchUp()))
  onScopeDispose(flush)

  return { resume: () => attempt(resume), flush, touch }
}
