// The stored form of a room. docs/server.md describes it; every later release must read it.
import type { MinesweeperState } from 'gridplay'
import { GameError } from '../../core/error'
import type { Entry } from '../games/entries'
import { HostedRoom, type StoredRoom } from '../games/hosted-room'
import type { Tail } from '../store/store'

const FORMAT = 'gridplay-room'
const VERSION = 3

/** A log this short is never worth compacting. */
const MIN_LOG_CHARS = 8192

/** Version 2 timed only a first move, under a name of its own. */
type Checkpoint = StoredRoom & { format: typeof FORMAT; version: number; firstMove?: StoredRoom['turn'] }

export const checkpointOf = (room: HostedRoom): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...room.toJSON() })

/**
 * In logs of release 0.1.0, a flag can have stopped a reveal that would now open the start cell. A chord there is
 * still such a wasted click.
 */
function upgraded(entry: Entry, { match }: HostedRoom): Entry {
  if (entry.type !== 'act' || !entry.refused || entry.action.type !== 'reveal') return entry
  const { status, startCell } = match.game.state as MinesweeperState
  return status === 'ready' && startCell ? { ...entry, action: { ...entry.action, type: 'chord' } } : entry
}

/** A room together with its place in its log. */
export class LoggedRoom {
  room!: HostedRoom
  revision = 0
  /** Whether the room may differ from what its log gives at this revision. */
  inDoubt = false
  /** Whether the log is known to go on beyond this revision. */
  isBehind = false
  /**
   * How much more may be appended before a checkpoint replaces the log: as much as the last checkpoint took. So the
   * log stays in proportion to the game, and the checkpoints add a constant to the cost of a move.
   */
  private spareChars = 0

  /** Replays what other servers wrote, or, from revision 0, the whole log. */
  catchUp({ revision, lines }: Tail): void {
    this.inDoubt = true
    for (const line of lines) {
      const record = JSON.parse(line) as Checkpoint | Entry
      if ('format' in record) this.restore(record)
      else if (Boolean(this.room.apply(upgraded(record, this.room))) !== 'refused' in record)
        throw new GameError('INVALID_SAVE', "the room's log holds a move that the rules judge otherwise")
      this.count(line, 'format' in record)
    }
    this.revision = revision
    this.inDoubt = this.isBehind = false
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
    const stored = `the room is stored in format version ${checkpoint.version}`
    if (![1, 2, VERSION].includes(checkpoint.version)) {
      throw new GameError('INVALID_SAVE', `${stored}, and this server reads up to version ${VERSION}`)
    }
    if (!checkpoint.match) throw new GameError('INVALID_SAVE', `${stored}, but has no game`)
    const room = HostedRoom.load({ turn: checkpoint.firstMove, ...checkpoint })
    this.room?.dispose()
    this.room = room
  }

  private count(line: string, isCheckpoint: boolean): void {
    this.spareChars = isCheckpoint ? Math.max(MIN_LOG_CHARS, line.length) : this.spareChars - line.length
  }
}
