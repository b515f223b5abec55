import { computed, getCurrentInstance, onMounted, onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue'
import { text } from '../checks/arguments'
import { useAutosave } from './autosave'
import { createClock } from './clock'
import { read, type Source } from './source'

interface Game {
  readonly state: unknown
  subscribe(listener: () => void): () => void
  save(): string
}

/** What tells one game from another, as far as a composable cares. */
export interface GameKind<G extends Game, Options> {
  create(options: Options): G
  load(saved: string): G
  /** The clock is at zero while a game is fresh, and stands still while it is paused. */
  phase(state: G['state']): 'fresh' | 'running' | 'paused'
}

export interface UseGameSettings {
  /** A localStorage key under which the game and its time survive a reload. */
  persist?: string
}

export const storageKey = text(1024)

export interface GameRefs<G extends Game> {
  /** The game, to call moves on. Assign another, from `load` for instance, to play that one. */
  game: Ref<G>
  /** What the player sees. */
  state: Readonly<Ref<G['state']>>
  /** Milliseconds since the first move: refreshed every second, and exact once the game has ended. */
  elapsed: Readonly<Ref<number>>
  /** Why the latest options were refused, while the previous game stays in play; else null. */
  optionsError: Readonly<Ref<Error | null>>
  /** Why the store could not be read or written; null again after a write that succeeds. */
  storageError: Readonly<Ref<Error | null>>
}

/** Options are compared as text, so that a getter which returns an equal object again does not end the game. */
function toText(options: unknown): string {
  return JSON.stringify(options ?? null, (_, value: unknown) => (typeof value === 'bigint' ? `${value}n` : value))
}

/**
 * The part that both composables share. Timers and storage wait until the component is mounted, when `isLive` turns
 * true, so that a server and the hydrating browser render the same fresh game.
 */
export function useGame<G extends Game, Options>(
  kind: GameKind<G, Options>,
  options: Source<Options>,
  persist: string | undefined,
): { refs: GameRefs<G>; isLive: Readonly<Ref<boolean>> } {
  const game = ref(kind.create(read(options))) as Ref<G>
  const optionsError = shallowRef<Error | null>(null)
  const storageError = shallowRef<Error | null>(null)
  const isLive = shallowRef(false)
  const clock = createClock()

  const optionsText = () => toText(read(options))
  let acceptedOptions = optionsText()

  const entry = () => ({ options: acceptedOptions, elapsed: clock.now(), game: game.value.save() })
  const autosave = persist === undefined ? null : useAutosave(persist, entry, clock, storageError)
  onScopeDispose(() => clock.run(false))

  function keepTime() {
    const phase = kind.phase(game.value.state)
    if (phase === 'fresh') clock.set(0)
    else clock.run(phase === 'running')
  }

  function onChange() {
    keepTime()
    autosave?.touch()
  }

  watch(optionsText, (latest) => {
    try {
      if (latest !== acceptedOptions) game.value = kind.create(read(options))
      acceptedOptions = latest
      optionsError.value = null
    } catch (error) {
      optionsError.value = error as Error
    }
  })

  watch(
    () => (isLive.value ? game.value : null),
    (current, previous, onCleanup) => {
      if (!current) return
      onCleanup(current.subscribe(onChange))
      if (!previous) return keepTime()
      clock.set(0)
      onChange()
    },
    { flush: 'sync' },
  )

  function goLive() {
    const resumed = autosave?.open((stored) =>
      stored.options === acceptedOptions ? { game: kind.load(stored.game), elapsed: stored.elapsed } : null,
    )
    if (resumed) {
      game.value = resumed.game
      clock.set(resumed.elapsed)
    }
    isLive.value = true
  }

  const component = getCurrentInstance()
  if (component && !component.isMounted) onMounted(goLive)
  else goLive()

  const state = computed(() => game.value.state)
  return { refs: { game, state, elapsed: clock.elapsed, optionsError, storageError }, isLive }
}
