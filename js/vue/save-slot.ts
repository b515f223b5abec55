import { invalid } from '../checks/arguments'
import { GameError } from '../checks/error'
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

  /** Copies the stored entry to a second key, which has one for each set of options, so that no write ends that game. */
  displace(): void {
    if (this.known === null) return
    const { options } = parse(this.known)
    const others = this.displacedLines().filter((line) => parseIfSound(line)?.options !== options)
    const lines = [JSON.stringify(JSON.parse(this.known)), ...others].slice(0, MAX_DISPLACED)
    this.storage.setItem(`${this.key}.displaced`, lines.join('\n'))
  }

  displaced(): Entry[] {
    return this.displacedLines().flatMap((line) => parseIfSound(line) ?? [])
  }

  write(entry: Entry): void {
    if (this.isUnreadable) keepUnreadable(this.storage, this.key, this.known ?? '')
    this.isUnreadable = false
    const text = JSON.stringify({ format: FORMAT, version: VERSION, ...entry })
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
    return this.get(`${this.key}.displaced`)?.split('\n') ?? []
  }
}
