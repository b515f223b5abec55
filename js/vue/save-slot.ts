import { invalid } from '../checks/arguments'
import { GameError } from '../checks/error'

const FORMAT = 'gridplay-vue'
const VERSION = 1

/** What a game is kept in: `localStorage`, `sessionStorage`, or anything with these two methods. */
export type GameStorage = Pick<Storage, 'getItem' | 'setItem'>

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

  /** Copies the stored entry to a second key, so that the next write does not end that game. */
  displace(): void {
    if (this.known !== null) this.storage.setItem(`${this.key}.displaced`, this.known)
  }

  /** The entry that was last displaced. */
  displaced(): Entry | null {
    const text = this.get(`${this.key}.displaced`)
    return text === null ? null : parse(text)
  }

  write(entry: Entry): void {
    if (this.isUnreadable) this.keepUnreadable()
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

  /** A newer release, or a person, may still read it. If the copy does not fit, the throw protects the original. */
  private keepUnreadable(): void {
    let copy = 1
    const copyKey = () => `${this.key}.unreadable-${copy}`
    while (![null, this.known].includes(this.get(copyKey()))) copy++
    this.storage.setItem(copyKey(), this.known ?? '')
    this.isUnreadable = false
  }
}
