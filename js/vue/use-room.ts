import { computed, onScopeDispose, ref, shallowRef, type Ref } from 'vue'
import { GameError } from '../checks/error'
// Types only: the caller brings `connect`, so gridplay/vue works without socket.io-client installed.
import type { AnyRoom, Client, NewRoom } from 'gridplay/client'
import { whenMounted } from './mounted'
import { type Countdowns, useCountdowns } from './countdowns'

type TokenStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>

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
  /** Why the latest of those, or `leave`, failed; else null. */
  error: Readonly<Ref<Error | null>>
  /** Resolves to the new room, or to null if it failed or a later call overtook it. */
  create(game: NewRoom): Promise<AnyRoom | null>
  /** As `create`. Without a token, it uses the one stored for that room. */
  join(id: string, token?: string): Promise<AnyRoom | null>
  /** As `create`, once someone asks for the same game. `leave` ends the wait. */
  quickMatch(game: NewRoom & { seats?: 2 }): Promise<AnyRoom | null>
  /** Gives up the seat for good. Unmounting, or entering another room, only disconnects. */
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
  let client: Client | undefined
  let latest = 0
  let isDisposed = false

  // A server that renders the page never mounts it, and so never takes a seat.
  const mounted = new Promise<void>((resolve) => whenMounted(resolve))

  function withToken<T>(id: string, use: (tokens: TokenStorage, key: string) => T): T | undefined {
    try {
      const tokens = storage === undefined ? sessionStorage : storage
      return tokens ? use(tokens, `gridplay:room:${id}`) : undefined
    } catch {
      // Storage that is blocked or full costs only the resuming after a reload.
      return undefined
    }
  }

  /** A spectator may get a token later, by taking a seat. */
  function keepToken(entered: AnyRoom): void {
    let kept: string | null = null
    const keep = () => {
      const { id, token } = entered
      if (token && token !== kept) withToken(id, (tokens, key) => tokens.setItem(key, (kept = token)))
    }
    entered.subscribe(keep)
    keep()
  }

  function hangUp(): number {
    client?.close()
    client = undefined
    room.value = error.value = null
    entering.value = false
    return ++latest
  }

  async function enter(open: (client: Client) => Promise<AnyRoom>): Promise<AnyRoom | null> {
    if (isDisposed) return null
    const call = hangUp()
    entering.value = true
    try {
      await mounted
      const opened = await connect()
      if (call !== latest) return (opened.close(), null)
      const entered = await open((client = opened))
      keepToken(entered)
      if (call !== latest) return null
      room.value = entered
      entering.value = false
      return room.value
    } catch (failure) {
      if (call !== latest) return null
      hangUp()
      error.value = failure as Error
      return null
    }
  }

  async function leave(): Promise<void> {
    const [call, left] = [latest, room.value]
    try {
      await left?.leave()
      if (left) withToken(left.id, (tokens, key) => tokens.removeItem(key))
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
    error,
    ...useCountdowns(room),
    quickMatch: (game) => enter((client) => client.quickMatch(game)),
    create: (game) => enter((client) => client.create(game)),
    join: (id, token) =>
      enter((client) => client.join(id, token ?? withToken(id, (tokens, key) => tokens.getItem(key)))),
    leave,
  }
}
