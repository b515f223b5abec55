// Keeps what a storage gives from replacing a store's games by anything that cannot be played.
import { typeOf } from '../core/arguments'
import { isFull, isLive, type Live } from './live'

/** The part of a Pinia store that is used here. */
export interface Store {
  readonly $id: string
  readonly $state: object
  $hydrate?(): void
}

type Fields = Record<string, unknown>

export function warn(store: Store | undefined, message: string): void {
  console.warn(`gridplay: in ${store ? `the store "${store.$id}"` : 'a store'}, ${message}`)
}

const kindOf = (value: unknown): string => (isLive(value) ? 'Live' : typeOf(value))
const hasFields = (value: unknown): value is Fields => ['Object', 'Array'].includes(kindOf(value))

function holdsLive(value: unknown, seen = new Set<unknown>()): boolean {
  if (!hasFields(value) || seen.has(value)) return isLive(value)
  seen.add(value)
  return Object.values(value).some((field) => holdsLive(field, seen))
}

/**
 * Makes `stored` safe to patch the store with. It goes by where the store has games, so it knows no shape of a snapshot.
 * A stored game is loaded into the store's own, which a component or a computer player may already hold.
 *
 * @param keepsGames Whether its writer is known to have kept games, so that a `null` is the store's own doing.
 */
export function guard<Stored>(store: Store, stored: Stored, keepsGames = holdsLive(stored)): Stored {
  const loaded = new Set<object>()
  let refusals = 0

  function loadInto(own: Live, game: Live): Live {
    if (own.hidden === game.hidden || own.gameName !== game.gameName || loaded.has(own.hidden)) return game
    loaded.add(own.hidden)
    // A game of `gridplay/rules` cannot hold what only one of `gridplay` can.
    if (!isFull(own.constructor) && (game.options.record || game.options.noGuess)) return game
    const saved = game.save()
    if (own.save() !== saved) own.become(saved)
    game.dispose()
    return own
  }

  function merge(own: unknown, given: unknown, path: string, isListed: boolean): unknown {
    // A place in a list does not tell which game is which.
    if (isLive(own) && isLive(given)) return isListed ? given : loadInto(own, given)
    if (hasFields(own) && hasFields(given) && kindOf(own) === kindOf(given)) {
      const before = refusals
      const inList = isListed || Array.isArray(own)
      for (const key of Object.keys(given)) given[key] = merge(own[key], given[key], `${path}.${key}`, inList)
      if (!Array.isArray(own) || !Array.isArray(given) || refusals === before) return given
      // The rest of such a list is no better, and the store has nothing to compare it with.
      return given.filter((item, index) => index < own.length || holdsLive(item))
    }
    if (!holdsLive(own) || (given === null && keepsGames)) return given
    refusals++
    const cause = 'what was stored for it is no saved game. Only persist: persistGames(…) stores games whole'
    warn(store, `${path} stays fresh, since ${cause}.`)
    return own
  }

  return merge(store.$state, stored, 'state', false) as Stored
}
