import type { ClassicLevel } from 'classic-level'
import { GameError } from '../../core/error'
import type { Beat, BeatRequest } from '../clock/beat'
import type { Report } from '../report'
import { loadDatabase, openDatabase, problemWith } from './data-folder'
import { LevelJournal } from './level-journal'
import { MemoryStore } from './memory-store'
import { type Append, type Creation, type Store, type StoreListener, type Tail, unreachable, type Write } from './store'

const REOPEN_MS = 1000

interface Opened {
  memory: MemoryStore
  journal: LevelJournal
}

/**
 * A memory store whose answers wait until what they rest on is on the disk. After a failed write the memory is ahead,
 * and LevelDB's log may be torn, so both are dropped and the folder is read again.
 */
export class DiskStore implements Store {
  private opened?: Opened
  /** The closing or opening that is under way. */
  private recovery: Promise<void> = Promise.resolve()
  private retry?: NodeJS.Timeout
  private isClosed = false

  private constructor(
    private readonly Database: typeof ClassicLevel,
    private readonly dataDir: string,
    private readonly server: string,
    private readonly listener: StoreListener,
    private readonly report: Report,
  ) {}

  static async open(dataDir: string, server: string, listener: StoreListener, report: Report): Promise<DiskStore> {
    const store = new DiskStore(await loadDatabase(), dataDir, server, listener, report)
    store.opened = await store.load().catch((error: unknown) => {
      throw new GameError('UNAVAILABLE', problemWith(dataDir, error))
    })
    return store
  }

  create(id: string, write: Write, limit: number): Promise<Creation> {
    return this.durably((memory) => memory.create(id, write, limit))
  }

  read(id: string, after: number): Promise<Tail | null> {
    return this.durably((memory) => memory.read(id, after))
  }

  append(id: string, append: Append): Promise<boolean> {
    return this.durably((memory) => memory.append(id, append))
  }

  revisions(ids: string[]): Promise<number[]> {
    return this.durably((memory) => memory.revisions(ids))
  }

  list(game: string | undefined, after: string, count: number): Promise<string[]> {
    return this.durably((memory) => memory.list(game, after, count))
  }

  beat(request: BeatRequest): Promise<Beat> {
    this.opened?.journal.touch()
    return this.durably((memory) => memory.beat(request))
  }

  poll(wantsResults: boolean): Promise<boolean> {
    return this.durably((memory) => memory.poll(wantsResults))
  }

  postponeResult(id: string, until: number): Promise<void> {
    return this.durably((memory) => memory.postponeResult(id, until))
  }

  forgetResult(id: string): Promise<void> {
    return this.durably((memory) => memory.forgetResult(id))
  }

  isAvailable(): boolean {
    return this.opened !== undefined
  }

  async close(): Promise<void> {
    this.isClosed = true
    clearTimeout(this.retry)
    await this.recovery
    const journal = this.opened?.journal
    this.opened = undefined
    journal?.touch()
    await journal?.close()
  }

  private async durably<T>(use: (memory: MemoryStore) => Promise<T>): Promise<T> {
    const { opened } = this
    if (!opened) throw unreachable()
    const answer = use(opened.memory)
    try {
      await opened.journal.flush()
    } catch (error) {
      if (this.opened === opened) this.fail(error)
      throw unreachable()
    }
    return answer
  }

  private async load(): Promise<Opened> {
    const db = await openDatabase(this.Database, this.dataDir)
    const journal = new LevelJournal(db, () => memory.agenda.toJSON(this.server))
    let memory: MemoryStore
    try {
      memory = new MemoryStore(await journal.load(), journal)
      journal.touch()
      await journal.flush()
      return { memory, journal }
    } catch (error) {
      await db.close()
      throw error
    }
  }

  private fail(error: unknown): void {
    this.report(problemWith(this.dataDir, error))
    this.recovery = Promise.allSettled([this.opened?.journal.close()]).then(() => {
      if (!this.isClosed) this.retry = setTimeout(() => (this.recovery = this.reopen()), REOPEN_MS).unref()
    })
    this.opened = undefined
  }

  private async reopen(): Promise<void> {
    try {
      this.opened = await this.load()
      this.listener.reopened()
    } catch (error) {
      this.fail(error)
    }
  }
}
