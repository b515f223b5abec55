import type { RoomRefusal, Snapshot, Update } from '../../protocol/messages'
import type { StoredResult } from '../clock/beat'
import { resultOf } from './ended-game'
import type { Entry } from './entries'
import type { HostedRoom } from './hosted-room'
import { snapshotOf, updateOf } from './messages'
import { type View, viewOf } from './view'

/** A room, up to date, in the hands of one task. It notes what the task does, to be stored and announced. */
export class Transaction {
  readonly entries: Entry[] = []
  readonly updates: Update[] = []
  readonly results: StoredResult[] = []
  /** An update that one connection gets as its reply, and so need not be sent. */
  reply?: { update: Update; connection: string }
  /** What the players were last shown. It is taken at the start, so that the first update holds all that has changed. */
  private view: View

  constructor(
    readonly id: string,
    readonly room: HostedRoom,
    public revision: number,
    /** The play time. */
    readonly now: number,
    /** Whether anyone is to be told of the games that end. */
    readonly wantsResults: boolean,
  ) {
    this.view = viewOf(room)
  }

  apply(entry: Entry): Update | RoomRefusal {
    const { id, room } = this
    const [before, wasOver] = [this.view, room.match.isOver()]
    const refusal = room.apply(entry)
    if (refusal) {
      if (entry.type !== 'act' || !room.hasRecorded(entry.action, refusal)) return refusal
      entry = { ...entry, refused: true }
    }
    this.view = viewOf(room)
    const update = updateOf(id, ++this.revision, before, this.view)
    this.entries.push(entry)
    this.updates.push(update)
    if (this.wantsResults && !wasOver && room.match.isOver()) {
      this.results.push(resultOf(id, room, this.view, this.now))
    }
    return refusal ?? update
  }

  snapshot(): Snapshot {
    return snapshotOf(this.id, this.revision, this.room, this.view)
  }
}
