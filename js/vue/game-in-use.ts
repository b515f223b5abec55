import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import { typeOf } from '../core/arguments'
import { useAutosave, type Saved } from './autosave'
import { isInComponent, onPage, useAway, whenMounted } from './mounted'
import { SaveSlot } from './save-slot'
import type { UseGameSettings } from './settings'
import { read, type Source } from './source'
import { useGameClock, type Phase, type Recordable } from './game-clock'

interface Game extends Recordable {
  subscribe(listener: () => void): () => void
  onEnd(listener: (state: unknown) => void): () => void
  save(): string
  /** @internal */
  use(): { source: { clock?: object } }
}

/** `InARow` or `Minesweeper`, of either entry. */
export interface GameClass<G, Options> {
  new (options: Options): G
  load(saved: string): G
}

export interface GameRefs<G extends Game> {
  /** The game, to call moves on. Assign another, from `load` for instance, to play that one. */
  game: Ref<G>
  /** What the player sees. */
  state: Readonly<Ref<G['state']>>
  /** Milliseconds since the first move, without pauses: refreshed every second, and exact when the clock stands. */
  elapsed: Readonly<Ref<number>>
  /** Whether the clock is paused, by `pause()`, by `pauseWhenHidden` or by `<KeepAlive>`. */
  paused: Readonly<Ref<boolean>>
  /** Stops a running clock until `resume()` or the next move. */
  pause(): void
  /** Ends a `pause()`. */
  resume(): void
  /** Why the latest options were refused, while the previous game stays in play; else null. */
  optionsError: Readonly<Ref<Error | null>>
  /** Why the store could not be read or written; null again after a write that succeeds. */
  storageError: Readonly<Ref<Error | null>>
}

export interface GameInUse<G extends Game> {
  refs: GameRefs<G>
  /** False until the component is mounted, so that a server and the hydrating browser render the same fresh game. */
  isLive: Readonly<Ref<boolean>>
  /** Whether the game is not being played here just now: it is paused, switched away from, or played in another tab. */
  isIdle(): boolean
}

/** Options are compared as text with sorted keys, so that an equal object does not end the game. */
function toText(options: unknown): string {
  return JSON.stringify(options ?? null, (_, value: unknown) => {
    if (typeof value === 'bigint') return `${value}n`
    if (typeOf(value) !== 'Object') return value
    return Object.fromEntries(Object.entries(value as object).sort(([a], [b]) => (a < b ? -1 : 1)))
  })
}

/** The part that all the composables of games share. */
export function useClass<G extends Game>(
  gameClass: GameClass<G, never>,
  phase: (state: G['state']) => Phase,
  options: Source<unknown>,
  { persist, storage, pauseWhenHidden = false, onEnd }: UseGameSettings,
): GameInUse<G> {
  const create = (): G => new gameClass(read(options) as never)
  const game = ref(create()) as Ref<G>
  const state = computed(() => game.value.state)
  const optionsError = shallowRef<Error | null>(null)
  const storageError = shallowRef<Error | null>(null)
  const isLive = shallowRef(false)
  /** Whether this tab only shows a game that is being played in another. */
  const isFollowing = shallowRef(false)
  const isAway = useAway()
  const time = useGameClock(
    () => game.value,
    () => phase(game.value.state),
    pauseWhenHidden,
    isAway,
  )

  const optionsText = () => toText(read(options))
  let acceptedOptions = optionsText()

  const saved: Saved = {
    entry: () => ({
      options: acceptedOptions,
      elapsed: time.now(),
      game: game.value.save(),
      paused: time.isHeld() || undefined,
    }),
    elapsed: time.now,
    // A stored entry's keys may be in any order.
    accepts: (entry) => toText(JSON.parse(entry.options)) === acceptedOptions,
    adopt(entry, isAnotherGame) {
      if (isAnotherGame) game.value = gameClass.load(entry.game)
      time.restore(entry.elapsed, entry.paused === true)
      isFollowing.value = isLive.value && globalThis.document?.hasFocus() === false
    },
  }
  const canPersist = persist !== undefined && (storage || typeof window !== 'undefined')
  const autosave = canPersist ? useAutosave(new SaveSlot(persist, storage), saved, storageError, isAway) : null
  onPage('focus', () => (isFollowing.value = false))

  function edited() {
    isFollowing.value = false
    autosave?.touch()
  }

  function onChange() {
    time.changed()
    edited()
  }

  function hold(shouldHold: boolean) {
    const wasHeld = time.isHeld()
    if (isLive.value) time.hold(shouldHold)
    if (time.isHeld() !== wasHeld) edited()
  }

  const [pause, resume] = [() => hold(true), () => hold(false)]

  /** Each set of options has a stored game of its own. */
  function changeOptions(latest: string) {
    const fresh = create()
    autosave?.flush()
    acceptedOptions = latest
    game.value = fresh
    if (isLive.value) autosave?.resume()
    isFollowing.value = false
  }

  watch(optionsText, (latest) => {
    try {
      if (latest !== acceptedOptions) changeOptions(latest)
      optionsError.value = null
    } catch (error) {
      optionsError.value = error as Error
    }
  })

  watch(
    () => (isLive.value ? game.value : null),
    (current, previous, onCleanup) => {
      if (!current) return
      const stops = [current.subscribe(onChange), onEnd && current.onEnd(onEnd)]
      const { source } = current.use()
      source.clock = { paused: time.paused, resume }
      onCleanup(() => (stops.forEach((stop) => stop?.()), delete source.clock))
      if (!previous) return time.start()
      time.restore(0, current.state.paused)
      edited()
    },
    { flush: 'sync' },
  )

  whenMounted(() => {
    autosave?.resume()
    isLive.value = true
  })

  // Pinia hydrates a store as soon as it is made, and the server's fresh game must not cost the player the stored one.
  if (autosave && isLive.value && !isInComponent()) {
    const resumed = game.value
    void Promise.resolve().then(() => game.value !== resumed && phase(state.value) === 'fresh' && autosave.resume())
  }

  // Pinia would take a plain ref for state, and hydrate that too.
  const elapsed = computed(() => time.elapsed.value)
  const paused = computed(() => time.paused.value)
  const isIdle = () => paused.value || isAway.value || isFollowing.value
  return { refs: { game, state, elapsed, paused, pause, resume, optionsError, storageError }, isLive, isIdle }
}
