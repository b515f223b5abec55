import { GameError } from '../checks/error'

const FORMAT = 'gridplay-vue'
const VERSION = 1

export interface Entry {
  /** The composable's options as JSON. A game is resumed only under the options that it was saved with. */
  options: string
  elapsed: number
  /** What `save()` gave. */
  game: string
}

function parse(text: string): Entry {
  const { format, version, options, elapsed, game } = Object(JSON.parse(text)) as Record<string, unknown>
  if (format !== FORMAT) throw new Error(`its format is not "${FORMAT}"`)
  if (version !== VERSION) throw new Error(`it has version ${String(version)}, and this release reads ${VERSION}`)
  const isTime = typeof elapsed === 'number' && elapsed >= 0 && elapsed <= Number.MAX_SAFE_INTEGER
  if (!isTime || typeof options !== 'string' || typeof game !== 'string') throw new Error('a field is damaged')
  return { options, elapsed, game }
}

/** One key of localStorage. Its methods throw when the store is blocked or full. */
export class SaveSlot {
  /** The text as this page last read or wrote it. */
  private known: string | null = null
  private isUnreadable = false

  constructor(private readonly key: string) {}

  /** Whether another tab has written since this one read or wrote. */
  get isOvertaken(): boolean {
    return localStorage.getItem(this.key) !== this.known
  }

  /** The stored entry as `revive` takes it, or null when the key is empty. */
  read<T>(revive: (entry: Entry) => T): T | null {
    this.known = localStorage.getItem(this.key)
    if (this.known === null) return null
    try {
      return revive(parse(this.known))
    } catch (cause) {
      this.isUnreadable = true
      const reason = cause instanceof Error ? cause.message : String(cause)
      throw new GameError('INVALID_SAVE', `The game stored under "${this.key}" cannot be read: ${reason}`)
    }
  }

  write(entry: Entry): void {
    if (this.isUnreadable) this.keepUnreadable()
    const text = JSON.stringify({ format: FORMAT, version: VERSION, ...entry })
    localStorage.setItem(this.key, text)
    this.known = text
  }

  /** A newer release, or a person, may still read it. If the copy does not fit, the throw protects the original. */
  private keepUnreadable(): void {
    let copy = 1
    const copyKey = () => `${this.key}.unreadable-${copy}`
    while (localStorage.getItem(copyKey()) !== null) copy++
    localStorage.setItem(copyKey(), this.known ?? '')
    this.isUnreadable = false
  }
}
