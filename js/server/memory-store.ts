import type { Limits } from './limits'
import type { Store, Tail } from './store'

interface Log {
  revision: number
  lines: string[]
  expiresAt: number
}

/** The store of a server that runs alone. */
export class MemoryStore implements Store {
  private readonly logs = new Map<string, Log>()

  constructor(private readonly limits: Limits) {}

  async create(room: string, checkpoint: string): Promise<boolean> {
    if (this.logs.size >= this.limits.rooms) return false
    this.logs.set(room, { revision: 1, lines: [checkpoint], expiresAt: Date.now() + this.limits.idleMs })
    return true
  }

  async read(room: string, after: number): Promise<Tail | null> {
    const log = this.logs.get(room)
    if (!log || log.expiresAt <= Date.now()) return null
    return { revision: log.revision, lines: log.revision === after ? [] : log.lines.slice(after - log.revision) }
  }

  async append(room: string, revision: number, line: string, isCheckpoint: boolean): Promise<boolean> {
    const log = this.logs.get(room)
    if (log?.revision !== revision) return false
    if (isCheckpoint) log.lines = [line]
    else log.lines.push(line)
    log.revision += 1
    log.expiresAt = Date.now() + this.limits.idleMs
    return true
  }

  async revisions(rooms: string[]): Promise<number[]> {
    return rooms.map((room) => this.logs.get(room)?.revision ?? 0)
  }

  async heartbeat(server: string): Promise<string[]> {
    const now = Date.now()
    for (const [room, log] of this.logs) if (log.expiresAt <= now) this.logs.delete(room)
    return [server]
  }

  isAvailable(): boolean {
    return true
  }
}
