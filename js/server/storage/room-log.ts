// The stored form of a room. docs/protocol.md describes it; every later release must read it.
import { GameError } from '../../checks/error'
import { HostedRoom, type Entry, type StoredRoom } from '../rooms/hosted-room'

const FORMAT = 'gridplay-room'
const VERSION = 1

/** A log this short is never worth compacting. */
const MIN_LOG_CHARS = 8192

/** The end of a room's log: the lines that lead up to a revision. */
export interface Tail {
  revision: number
  lines: string[]
}

type Checkpoint = StoredRoom & { format: typeof FORMAT; version: number }

export const checkpointOf = (room: HostedRoom): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...room.toJSON() })

/** A room together with its place in its log. */
export class LoggedRoom {
  room!: HostedRoom
  revision = 0
  /** Whether the room may differ from what its log gives at this revision. */
  inDoubt = false
  /**
   * How much more may be appended before a checkpoint replaces the log: as much as the last checkpoint took. So the
   * log stays in proportion to the game, and the checkpoints add a constant to the cost of a move.
   */
  private spareChars = 0

  /** Replays what other servers wrote, or, from revision 0, the whole log. */
  catchUp({ revision, lines }: Tail): void {
    for (const line of lines) {
      const record = JSON.parse(line) as Checkpoint | Entry
      if ('format' in record) this.restore(record)
      else if (this.room.apply(record))
        throw new GameError('INVALID_SAVE', "the room's log holds a move that is refused")
      this.count(line, 'format' in record)
    }
    this.revision = revision
  }

  /** The lines that record entries, which the room has just applied. */
  record(entries: Entry[]): { lines: string[]; isCheckpoint: boolean } {
    const isCheckpoint = this.room.needsCheckpoint || this.spareChars <= 0
    const lines = isCheckpoint ? [checkpointOf(this.room)] : entries.map((entry) => JSON.stringify(entry))
    this.room.needsCheckpoint = false
    for (const line of lines) this.count(line, isCheckpoint)
    return { lines, isCheckpoint }
  }

  private restore(checkpoint: Checkpoint): void {
    if (checkpoint.version !== VERSION) {
      const problem = `the room is stored in format version ${checkpoint.version}, and this server reads version ${VERSION}`
      throw new GameError('INVALID_SAVE', problem)
    }
    const room = HostedRoom.load(checkpoint)
    this.room?.dispose()
    this.room = room
  }

  private count(line: string, isCheckpoint: boolean): void {
    this.spareChars = isCheckpoint ? Math.max(MIN_LOG_CHARS, line.length) : this.spareChars - line.length
  }
}
