// A copy of a memory store in LevelDB. docs/server.md describes the keys; every later release must read them.
import type { ChainedBatch, ClassicLevel } from 'classic-level'
import type { StoredTime } from './agenda'
import type { Contents, Journal, RoomRecord } from './memory-store'

const FORMAT = { format: 'gridplay-data', version: 1 }

/** The keys of a room's log, and the size of their values. */
interface Extent {
  keys: string[]
  chars: number
}

/** Writes in batches, one at a time, so that many moves share one `fsync`. After a failure it takes no more. */
export class LevelJournal implements Journal {
  private readonly extents = new Map<string, Extent>()
  private queued?: ChainedBatch<ClassicLevel, string, string>
  private writing: Promise<void> = Promise.resolve()
  private next?: Promise<void>
  private liveChars = 0
  private freedChars = 0
  private compacting?: Promise<void>

  constructor(
    private readonly db: ClassicLevel,
    private readonly time: () => StoredTime,
  ) {}

  async load(): Promise<Contents> {
    const { version } = JSON.parse((await this.db.get('format')) ?? JSON.stringify(FORMAT)) as typeof FORMAT
    if (version !== FORMAT.version) {
      throw new Error(`it is in format version ${version}, and this release reads version ${FORMAT.version}`)
    }
    const contents: Contents = { rooms: new Map(), results: [] }
    for await (const [key, json] of this.db.iterator()) {
      const [kind, id = ''] = key.split(':')
      if (kind === 'time') contents.time = JSON.parse(json) as StoredTime
      if (kind === 'result') contents.results.push({ id, json })
      if (kind !== 'room') continue
      const record = JSON.parse(json) as RoomRecord
      contents.rooms.set(id, { ...record, lines: (contents.rooms.get(id)?.lines ?? []).concat(record.lines) })
      this.extend(id, key, json)
    }
    return contents
  }

  write(id: string, record: RoomRecord, isCheckpoint: boolean): void {
    if (isCheckpoint) this.erase(id)
    const [key, json] = [`room:${id}:${String(record.revision).padStart(10, '0')}`, JSON.stringify(record)]
    this.batch().put(key, json)
    this.extend(id, key, json)
  }

  delete(id: string): void {
    this.freedChars += this.erase(id)
  }

  result(id: string, json?: string): void {
    const key = `result:${id}`
    if (json === undefined) this.batch().del(key)
    else this.batch().put(key, json)
  }

  /** Has the next batch written though it holds nothing but the time. */
  touch(): void {
    this.batch().put('format', JSON.stringify(FORMAT))
  }

  /** Resolves once all that it has been told is on the disk. */
  flush(): Promise<void> {
    if (!this.queued) return this.writing
    return (this.next ??= this.writing.then(() => {
      const batch = this.batch().put('time', JSON.stringify(this.time()))
      this.queued = this.next = undefined
      return (this.writing = batch.write({ sync: true }).then(() => this.reclaim()))
    }))
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.flush()])
    await this.compacting
    await this.db.close()
  }

  private batch() {
    return (this.queued ??= this.db.batch())
  }

  private extend(id: string, key: string, json: string): void {
    const extent = this.extents.get(id) ?? { keys: [], chars: 0 }
    if (extent.keys.push(key) === 1) this.extents.set(id, extent)
    extent.chars += json.length
    this.liveChars += json.length
  }

  private erase(id: string): number {
    const { keys = [], chars = 0 } = this.extents.get(id) ?? {}
    this.extents.delete(id)
    for (const key of keys) this.batch().del(key)
    this.liveChars -= chars
    return chars
  }

  /** LevelDB frees what is deleted only as more is written, which on a quiet server is never. */
  private reclaim(): void {
    if (this.compacting || this.freedChars <= this.liveChars) return
    this.freedChars = 0
    const compact = async () => {
      await this.db.compactRange('a', 'z')
      // That may only have moved the latest writes into a table. A table is rewritten when a later one overlaps it.
      this.touch()
      await this.flush()
      await this.db.compactRange('a', 'z')
    }
    // A disk that fails this fails the next move too, which reports it.
    const finish = () => void (this.compacting = undefined)
    this.compacting = compact().then(finish, finish)
  }
}
