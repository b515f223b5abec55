import type { RoomRefusal, Snapshot, Update } from '../../protocol/messages'
import { snapshotOf, updateOf } from './messages'
import type { Entry, HostedRoom } from './hosted-room'

/** A room, up to date, in the hands of one task. It notes what the task does, to be stored and announced. */
export class Transaction {
  readonly entries: Entry[] = []
  readonly updates: Update[] = []

  constructor(
    readonly id: string,
    readonly room: HostedRoom,
    public revision: number,
  ) {}

  apply(entry: Entry): Update | RoomRefusal {
    const before = this.room.view()
    const refusal = this.room.apply(entry)
    if (refusal) return refusal
    const update = updateOf(this.id, ++this.revision, before, this.room.view())
    this.entries.push(entry)
    this.updates.push(update)
    return update
  }

  snapshot(): Snapshot {
    return snapshotOf(this.id, this.revision, this.room)
  }
}
