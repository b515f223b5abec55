import { invalid } from '../core/arguments'
import { GameError } from '../core/error'
import type { Store } from './guard'
import { isFull, isLive, type Live } from './live'

/** `InARow` or `Minesweeper`. */
export interface GameClass {
  /** Restores a game from its save. */
  load(saved: string): { save(): string }
}

/** JSON that keeps games whole, in the shapes that Pinia's, Vuex's and VueUse's storage plugins take. */
export interface Serializer {
  /** As `JSON.stringify`, but each game is written as its save, which holds its secrets. */
  serialize(value: unknown): string
  /** As `JSON.parse`, but each save is a game again. Throws `INVALID_SAVE` for text that cannot be read. */
  deserialize<Value = unknown>(text: string): Value
  /** @internal Tells `gridplay/nuxt` that a store's text holds games. */
  readonly keepsGames: true
  /** @internal Only where it guards a store itself: tells it which is being read. */
  beforeHydrate?(context: { store: Store }): void
}

// A game is written as { "$gridplay": "in-a-row", "save": "…" }. A key of the caller's that looks like the tag gains
// a `$`, so that no data can pass for a game.
const TAG = '$gridplay'
const LIKE_TAG = /^\$+gridplay$/

function renameTags(value: unknown, rename: (key: string) => string): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  if (!Object.keys(value).some((key) => LIKE_TAG.test(key))) return value
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key.replace(LIKE_TAG, rename), field]))
}

function nameOf(gameClass: unknown): string {
  const name = (gameClass as { prototype?: Live } | undefined)?.prototype?.gameName
  if (name === undefined) throw invalid('each class', 'InARow or Minesweeper', gameClass)
  return name
}

/**
 * JSON for any value that holds games of these classes, at any depth, reactive or not.
 * For Pinia, `persistGames` has it built in.
 *
 * @example
 * const { serialize, deserialize } = createSerializer(InARow)
 * deserialize(serialize({ game: new InARow('gomoku') }))
 */
export function createSerializer(...classes: GameClass[]): Serializer {
  return serializerOf(classes)
}

/** With `onFault`, a save that cannot be read is told to that and left out, and the rest is read. */
export function serializerOf(classes: GameClass[], onFault?: (error: Error) => void): Serializer {
  const known = new Map<string, GameClass>()
  // Given a game's class of both entries, it loads with the one that can read every save.
  for (const gameClass of classes)
    if (!known.has(nameOf(gameClass)) || isFull(gameClass)) known.set(nameOf(gameClass), gameClass)

  function classFor(name: string, code: 'INVALID_ARGUMENT' | 'INVALID_SAVE'): GameClass {
    const gameClass = known.get(name)
    if (gameClass) return gameClass
    throw new GameError(code, `the class of this ${name} game was not given to createSerializer or persistGames`)
  }

  function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
    // `value` has been through `toJSON`, which leaves of a game only its snapshot.
    const original = this[key]
    if (original === value || !isLive(original)) return renameTags(value, (tag) => `$${tag}`)
    // A computer player or a room is at work, and cannot be stored. Its snapshot would replace it when read back.
    if (!original.gameName) return undefined
    classFor(original.gameName, 'INVALID_ARGUMENT')
    return { [TAG]: original.gameName, save: original.save() }
  }

  function revive(_: string, value: { [TAG]?: string; save: string } | null): unknown {
    const name = value?.[TAG]
    // A game that is left out leaves a hole in a list.
    if (onFault && Array.isArray(value)) return value.flat(0)
    if (!value || name === undefined) return renameTags(value, (tag) => tag.slice(1))
    try {
      return classFor(name, 'INVALID_SAVE').load(value.save)
    } catch (error) {
      if (!onFault) throw error
      return onFault(error as Error)
    }
  }

  return {
    keepsGames: true,
    serialize: (value) => JSON.stringify(value, replace),
    deserialize(text) {
      if (typeof text !== 'string') throw invalid('text', 'a string', text)
      try {
        return JSON.parse(text, revive)
      } catch (error) {
        if (error instanceof GameError && error.code !== 'INVALID_ARGUMENT') throw error
        throw new GameError('INVALID_SAVE', `the text cannot be read: ${(error as Error).message}`)
      }
    },
  }
}
