import { invalid } from '../core/arguments'
import { GameError } from '../core/error'
import { keepUnreadable, type TextStorage } from '../stores/storage'

const FORMAT = 'gridplay-vue'
const VERSION = 1
/** Options that come from a form or a date are without number, and a store is small. */
const MAX_DISPLACED = 16

/** What a game is kept in: `localStorage`, `sessionStorage`, or anything with these two methods. */
export type GameStorage = TextStorage

export interface Entry {
  /** The composable's options as JSON. A game is resumed only under the options that it was saved with. */
  options: string
  elapsed: number
  /** What `save()` gave. */
  game: string
  /** Present if the player paused the clock. */
  paused?: true
}

function parse(text: string): Entry {
  const { format, version, options, elapsed, game, paused } = Object(JSON.parse(text)) as Record<string, unknown>
  if (format !== FORMAT) throw new Error(`its format is not "${FORMAT}"`)
  if (version !== VERSION) throw new Error(`it has version ${String(version)}, and this release reads ${VERSION}`)
  const isTime = typeof elapsed === 'number' && elapsed >= 0 && elapsed <= Number.MAX_SAFE_INTEGER
  if (!isTime || typeof options !== 'string' || typeof game !== 'string') throw new Error('a field is damaged')
  return { options, elapsed, game, paused: paused === true || undefined }
}

function parseIfSound(text: string): Entry | undefined {
  try {
    return parse(text)
  } catch {
    return undefined
  }
}

/** The displaced lines with one more at their head: one for each set of options but those that are `inPlay`. */
function withLatest(text: string, lines: string[], inPlay: string): string[] {
  const outdated = [parse(text).options, inPlay]
  const others = lines.filter((line) => !outdated.includes(parseIfSound(line)?.options ?? ''))
  return [JSON.stringify(JSON.parse(text)), ...others].slice(0, MAX_DISPLACED)
}

/** One key of a storage, by default localStorage. Its methods throw when the store is blocked or full. */
export class SaveSlot {
  /** The text as this page last read or wrote it. */
  private known: string | null = null
  private isUnreadable = false

  constructor(
    private readonly key: string,
    private readonly given?: GameStorage,
  ) {}

  /** Whether another tab has written since this one read or wrote. */
  get isOvertaken(): boolean {
    return this.get(this.key) !== this.known
  }

  /** Makes whatever is stored count as news. */
  forget(): void {
    this.known = null
  }

  /** Hands the stored entry to `revive`, unless the key is empty. */
  read(revive: (entry: Entry) => void): void {
    this.known = this.get(this.key)
    this.isUnreadable = false
    if (this.known === null) return
    try {
      revive(parse(this.known))
    } catch (cause) {
      this.isUnreadable = true
      const reason = cause instanceof Error ? cause.message : String(cause)
      throw new GameError('INVALID_SAVE', `The game stored under "${this.key}" cannot be read: ${reason}`)
    }
  }

  /** The games that were played under other options. */
  displaced(): Entry[] {
    return this.displacedLines().flatMap((line) => parseIfSound(line) ?? [])
  }

  /** If it `displaces` the stored entry, that goes to a second key. The oldest games there make room for the newer. */
  write(entry: Entry, displaces: boolean): void {
    if (this.isUnreadable) keepUnreadable(this.storage, this.key, this.known ?? '')
    this.isUnreadable = false
    const text = JSON.stringify({ format: FORMAT, version: VERSION, ...entry })
    if (text === this.known) return
    try {
      if (!displaces) return this.put(text)
    } catch {
      // The displaced games may be what fills the store.
    }
    const before = this.displacedLines()
    const kept = displaces && this.known !== null ? withLatest(this.known, before, entry.options) : before
    for (let count = kept.length; ; count--) {
      try {
        if (displaces || count < kept.length) this.setDisplaced(kept.slice(0, count))
        return this.put(text)
      } catch (error) {
        if (count > 0) continue
        if (before.length > 0) this.setDisplaced(before)
        throw error
      }
    }
  }

  private put(text: string): void {
    this.storage.setItem(this.key, text)
    this.known = text
  }

  /** Where storage is blocked, even to name `localStorage` throws. */
  private get storage(): GameStorage {
    return this.given ?? localStorage
  }

  private get(key: string): string | null {
    const text: unknown = this.storage.getItem(key) ?? null
    if (text === null || typeof text === 'string') return text
    throw invalid('what storage.getItem returns', 'a string or null', text)
  }

  /** The displaced entries, a line each and the latest first. */
  private displacedLines(): string[] {
    return this.get(`${this.key}.displaced`)?.split('\n').filter(Boolean) ?? []
  }

  private setDisplaced(lines: string[]): void {
    this.storage.setItem(`${this.key}.displaced`, lines.join('\n'))
  }
}
