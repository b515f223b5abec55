import { onScopeDispose, type Ref } from 'vue'
import type { Clock } from './clock'
import { SaveSlot, type Entry } from './save-slot'

/** A save costs as much as the board and its history, so a burst of moves shares one. */
const WRITE_DELAY_MS = 250

export interface Autosave {
  /** Reads the store, once, and from then on saves when the page is left. */
  open<T>(revive: (entry: Entry) => T): T | null
  /** Notes a change, to be written soon. */
  touch(): void
}

/** Decides when to write `entry()` under `key`. Whatever the store throws ends in `storageError`. */
export function useAutosave(key: string, entry: () => Entry, clock: Clock, storageError: Ref<Error | null>): Autosave {
  const slot = new SaveSlot(key)
  let pendingWrite: ReturnType<typeof setTimeout> | undefined
  let isOpen = false
  let hasUnsavedMoves = false

  function attempt<T>(action: () => T): T | null {
    try {
      return action()
    } catch (error) {
      storageError.value = error as Error
      return null
    }
  }

  function flush() {
    clearTimeout(pendingWrite)
    pendingWrite = undefined
    attempt(() => {
      // The time alone is not worth overwriting the moves made in another tab.
      if (!hasUnsavedMoves && (!clock.isRunning || slot.isOvertaken)) return
      slot.write(entry())
      hasUnsavedMoves = false
      storageError.value = null
    })
  }

  onScopeDispose(() => {
    if (!isOpen) return
    flush()
    window.removeEventListener('pagehide', flush)
    document.removeEventListener('visibilitychange', flush)
  })

  return {
    open(revive) {
      if (typeof window === 'undefined') return null
      isOpen = true
      window.addEventListener('pagehide', flush)
      // Phones end a background tab with no `pagehide`.
      document.addEventListener('visibilitychange', flush)
      return attempt(() => slot.read(revive))
    },
    touch() {
      hasUnsavedMoves = true
      if (isOpen) pendingWrite ??= setTimeout(flush, WRITE_DELAY_MS)
    },
  }
}
