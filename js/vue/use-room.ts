import { computed, onScopeDispose, ref, shallowRef, type Ref } from 'vue'
import { GameError } from '../core/error'
import type { TokenStorage } from '../core/token-storage'
// Types only: the caller brings `connect`, so gridplay/vue works without socket.io-client installed.
import type { AnyRoom, Client, JoinOptions, NewRoom, QuickMatch } from 'gridplay/client'
import { whenMounted } from './mounted'
import { type Countdowns, useCountdowns } from './countdowns'
import { roomMemory } from './room-memory'

const RETRY_MS = 1000

const isPassing = (failure: unknown) => ['UNAVAILABLE', 'RATE_LIMITED'].includes((failure as GameError)?.code)

export interface RoomSettings {
  /** Where seat tokens are kept. By default sessionStorage: a reload resumes the seat, and a new tab is a new player. */
  storage?: TokenStorage | null
}

export interface RoomRefs extends Countdowns {
  /** The room, to call moves on; null until one is entered. */
  room: Readonly<Ref<AnyRoom | null>>
  /** What the players see. */
  state: Readonly<Ref<AnyRoom['state'] | null>>
  /** Whether a `create`, a `join` or a `quickMatch` is under way. */
  entering: Readonly<Ref<boolean>>
  /** Why the latest of those, or `leave`, failed, or the room's `authError`; else null. */
  error: Readonly<Ref<Error | null>>
  /** Resolves to the new room, or to null if it failed or a later call overtook it. */
  create(game: NewRoom): Promise<AnyRoom | null>
  /**
   * As `create`. Without a token, it uses the one stored for that room, and then keeps trying through an outage. Without
   * options, a spectator stays one.
   */
  join(id: string, token?: string | null, options?: JoinOptions): Promise<AnyRoom | null>
  /** As `create`, once someone asks for the same game. `leave` ends the wait, and `error` tells of an outage in it. */
  quickMatch(game: QuickMatch): Promise<AnyRoom | null>
  /** Gives up the seat for good. Unmounting, or entering another room, only disconnects, so call this first. */
  leave(): Promise<void>
}

/** One online room at a time, on a connection that closes with the component: `useRoom(() => connect(url))`. */
export function useRoom(connect: () => Promise<Client>, { storage }: RoomSettings = {}): RoomRefs {
  if (typeof connect !== 'function') {
    throw new GameError('INVALID_ARGUMENT', 'useRoom takes a function that connects, such as () => connect(url)')
  }
  const room = ref(null) as Ref<AnyRoom | null>
  const entering = shallowRef(false)
  const error = shallowRef<Error | null>(null)
  const memory = roomMemory(storage)
  let client: Client | undefined
  let endPause: (() => void) | undefined
  let latest = 0
  let isDisposed = false

  // A server that renders the page never mounts it, and so never takes a seat.
  const mounted = new Promise<void>((resolve) => whenMounted(resolve))

  function disconnect(): void {
    client?.close()
    client = undefined
  }

  function hangUp(): number {
    disconnect()
    endPause?.()
    room.value = error.value = null
    entering.value = false
    return ++latest
  }

  function pause(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, RETRY_MS)
      endPause = () => (clearTimeout(timer), resolve())
    })
  }

  async function enter(open: (client: Client) => Promise<AnyRoom>, persists = () => false): Promise<AnyRoom | null> {
    if (isDisposed) return null
    const call = hangUp()
    entering.value = true
    await mounted
    do {
      try {
        const opened = await connect()
        if (call !== latest) return (opened.close(), null)
        const entered = await open((client = opened))
        memory.follow(entered)
        if (call !== latest) return null
        error.value = null
        room.value = entered
        entering.value = false
        return room.value
      } catch (failure) {
        if (call !== latest) return null
        if (isPassing(failure) && persists()) disconnect()
        else hangUp()
        error.value = failure as Error
      }
      if (call === latest) await pause()
    } while (call === latest)
    return null
  }

  function join(id: string, token?: string | null, options?: JoinOptions): Promise<AnyRoom | null> {
    return enter(
      (client) => {
        const before = memory.recall(id)
        return client.join(
          id,
          token ?? before.token ?? before.formerToken,
          options ?? { watch: !token && before.watch },
        )
      },
      // A seat that is not resumed can have its game claimed.
      () => !token && Boolean(memory.recall(id).token),
    )
  }

  function quickMatch(game: QuickMatch): Promise<AnyRoom | null> {
    return enter((seeker) => {
      function onOutage(isDown: boolean) {
        if (seeker !== client) return
        error.value = isDown ? new GameError('UNAVAILABLE', 'the server cannot be reached; the search goes on') : null
        game.onOutage?.(isDown)
      }
      return seeker.quickMatch({ ...game, onOutage })
    })
  }

  async function leave(): Promise<void> {
    const [call, left] = [latest, room.value]
    try {
      await left?.leave()
      if (left) memory.leave(left.id)
      if (call === latest) hangUp()
    } catch (failure) {
      if (call === latest) error.value = failure as Error
    }
  }

  onScopeDispose(() => {
    isDisposed = true
    hangUp()
  })

  return {
    room,
    state: computed(() => room.value?.state ?? null),
    entering,
    error: computed(() => room.value?.authError ?? error.value),
    ...useCountdowns(room),
    quickMatch,
    create: (game) => enter((client) => client.create(game)),
    join,
    leave,
  }
}
