import { type InARow } from 'gridplay'
import type { GameMove, RoomRefusal } from '../../protocol/messages'
import { type Match, noSuchMove, refusalOf, type StoredMatch } from './match'

export class InARowMatch implements Match {
  readonly name = 'in-a-row'
  readonly isTeam = false
  readonly teamScore = null

  constructor(readonly game: InARow) {}

  move(seat: number, move: GameMove): RoomRefusal | null {
    if (move.type === 'resign') return refusalOf(this.game.resign(seat as 1 | 2))
    if (move.type !== 'play' && move.type !== 'drop') throw noSuchMove(this, move)
    const { status, turn } = this.game.state
    if (status === 'playing' && turn !== seat) return 'NOT_YOUR_TURN'
    return refusalOf(move.type === 'drop' ? this.game.drop(move.col) : this.game.play(move.row, move.col))
  }

  laysMines(): boolean {
    return false
  }

  undoSteps(seat: number): number | RoomRefusal {
    const { endReason, turn, moveCount } = this.game.state
    if (endReason === 'resigned') return 'GAME_OVER'
    const steps = turn === seat ? 2 : 1
    return steps <= moveCount ? steps : 'NOTHING_TO_UNDO'
  }

  /** The players take turns to open. */
  rematch(): void {
    const { turn, moveCount } = this.game.state
    const opener = moveCount % 2 === 0 ? turn : 3 - turn
    this.game.nextRound({ firstPlayer: opener === 1 ? 2 : 1 })
  }

  toJSON(): StoredMatch {
    return { game: this.name, save: this.game.save() }
  }
}
