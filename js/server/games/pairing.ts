import type { RoomRefusal } from '../../protocol/messages'
import { opponentOf, type Seats } from './seats'

/** Who waits for a quick match, and among whom. Both are digests. */
export interface Seeker {
  lobby: string
  name: string
}

/** A quick match in the making. It is made once both seekers have shown that they are still there. */
export class Pairing {
  constructor(
    private readonly seats: Seats,
    /** The seats that have. There is no list in any other room, or once the match is made. */
    public ready: number[] | undefined,
    public seeker: Seeker | undefined,
  ) {}

  toJSON(): Pick<Pairing, 'ready' | 'seeker'> {
    return { ready: this.ready, seeker: this.ready && this.seeker }
  }

  isOpen(): boolean {
    return this.ready !== undefined
  }

  answer(seat: number, isReady: boolean): RoomRefusal | null {
    if (!this.ready || (isReady && this.seats.firstFree())) return 'NOTHING_TO_ANSWER'
    if (!isReady) this.callOff()
    else this.ready = this.ready.includes(opponentOf(seat)) ? undefined : [seat]
    return null
  }

  close(): void {
    this.ready = undefined
  }

  /** Until both are ready, whatever ends one's stay ends the other's, who then seeks again. */
  callOff(): void {
    if (this.ready) this.seats.clear()
  }
}
