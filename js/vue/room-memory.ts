import type { AnyRoom } from 'gridplay/client'
import { type TokenStorage, usingStorage } from '../core/token-storage'

/** What a page was in a room before a reload: a player with a token, or a spectator. */
export interface RoomMemory {
  recall(id: string): { token: string | undefined; formerToken: string | undefined; watch: boolean }
  follow(room: AnyRoom): void
  /** The token opens no seat any more, but shows that whoever comes back with it is no newcomer. */
  leave(id: string): void
}

const tokenKey = (id: string) => `gridplay:room:${id}`
// A key of its own, so that a tab that watches never overwrites the token of one that plays.
const watchKey = (id: string) => `gridplay:watching:${id}`
const formerKey = (id: string) => `gridplay:left:${id}`

export function roomMemory(storage: TokenStorage | null | undefined): RoomMemory {
  const using = <T>(use: (store: TokenStorage) => T) => usingStorage(use, storage)

  return {
    recall: (id) => ({
      token: using((store) => store.getItem(tokenKey(id))) ?? undefined,
      formerToken: using((store) => store.getItem(formerKey(id))) ?? undefined,
      watch: Boolean(using((store) => store.getItem(watchKey(id)))),
    }),

    follow(room) {
      let kept: string | null = null
      // A spectator may get a token later, by taking a seat.
      const keep = () => {
        const { id, token } = room
        if (!token || token === kept) return
        using((store) => store.setItem(tokenKey(id), (kept = token)))
        using((store) => [watchKey(id), formerKey(id)].forEach((key) => store.removeItem(key)))
      }
      if (room.seat === null) using((store) => store.setItem(watchKey(room.id), '1'))
      room.subscribe(keep)
      keep()
    },

    leave: (id) =>
      using((store) => {
        const token = store.getItem(tokenKey(id))
        for (const key of [tokenKey(id), watchKey(id)]) store.removeItem(key)
        if (token) store.setItem(formerKey(id), token)
      }),
  }
}
