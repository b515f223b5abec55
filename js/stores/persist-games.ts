import { guard, type Store, warn } from './guard'
import { type GameClass, type Serializer, serializerOf } from './serializer'
import { keepUnreadable, type TextStorage } from './storage'

/** Options for pinia-plugin-persistedstate. Spread them to add others, such as `key` or `pick`. */
export interface GamePersistence {
  serializer: Serializer
  /** The page's `localStorage`, in which the store follows other tabs. On a server it is empty. */
  storage: TextStorage
  /** Tells the guard which store is being read. A hook that replaces it must call it. */
  beforeHydrate(context: { store: Store }): void
}

/** Set while a store reads another tab's text. To write that back would make the other tab follow in turn. */
let isFollowing = false

/** A key of `localStorage`, as this page last saw it. */
interface Slot {
  store?: Store
  text?: string | null
  isUnreadable?: boolean
}

/** Whether another tab has written since this one read or wrote. */
const isOvertaken = (key: string, { text }: Slot): boolean => ![null, text].includes(window.localStorage.getItem(key))

/** A tab in the background neither follows nor overwrites another, or their computer players would both move. */
const isInUse = (): boolean => window.document?.hasFocus() ?? true

function followOtherTabs(key: string, slot: Slot): void {
  const catchUp = (): void => {
    if (!isInUse() || !isOvertaken(key, slot)) return
    isFollowing = true
    try {
      slot.store?.$hydrate?.()
    } finally {
      isFollowing = false
    }
  }
  // A page that comes out of the back-forward cache has missed the events of the storage.
  for (const type of ['storage', 'focus', 'pageshow']) window.addEventListener?.(type, catchUp)
}

/**
 * Keeps a Pinia store with games of these classes across reloads, through pinia-plugin-persistedstate. Where stored
 * data would replace a game by anything else, the store keeps its fresh one, and the console says why.
 *
 * @example
 * defineStore('play', { state: () => ({ game: new InARow('gomoku') }), persist: persistGames(InARow) })
 */
export function persistGames(...classes: GameClass[]): GamePersistence {
  const slots = new Map<string, Slot>()
  /** The plugin reads a store in one go: the hook, the storage, and the serializer. */
  let reading: Slot = {}
  /** Whether `reading` comes from the hook, which `$hydrate` can be told to leave out. */
  let isHooked = false

  function noteFault({ message }: Error): void {
    reading.isUnreadable = true
    warn(reading.store, `something that was stored is left out, since ${message}.`)
  }

  const { serialize, deserialize } = serializerOf(classes, noteFault)

  /** The plugin hides whatever is thrown. */
  function reporting<T>(store: Store | undefined, write: () => T): T {
    try {
      return write()
    } catch (error) {
      warn(store, `nothing was stored, since ${(error as Error).message}`)
      throw error
    }
  }

  function beforeHydrate({ store }: { store: Store }): void {
    reading = { store }
    isHooked = true
  }

  return {
    beforeHydrate,
    serializer: {
      keepsGames: true,
      beforeHydrate,
      serialize: (value) => reporting(undefined, () => serialize(value)),
      deserialize<Value>(text: string): Value {
        try {
          const stored = deserialize<Value>(text)
          return reading.store ? guard(reading.store, stored, isFollowing || undefined) : stored
        } catch (error) {
          noteFault(error as Error)
          return {} as Value
        } finally {
          ;[reading, isHooked] = [{}, false]
        }
      },
    },
    storage: {
      getItem(key) {
        if (typeof window === 'undefined') return null
        const text = window.localStorage.getItem(key)
        const slot = slots.get(key) ?? {}
        if (!slots.has(key)) followOtherTabs(key, slot)
        slots.set(key, slot)
        reading = Object.assign(slot, { store: isHooked ? reading.store : slot.store, text, isUnreadable: false })
        isHooked = false
        return text
      },
      setItem(key, text) {
        if (typeof window === 'undefined' || isFollowing) return
        const slot = slots.get(key) ?? {}
        reporting(slot.store, () => {
          if (!isInUse() && isOvertaken(key, slot)) return
          if (slot.isUnreadable && slot.text) keepUnreadable(window.localStorage, key, slot.text)
          window.localStorage.setItem(key, text)
          Object.assign(slot, { text, isUnreadable: false })
        })
      },
    },
  }
}
