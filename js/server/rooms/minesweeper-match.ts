import { Minesweeper } from 'gridplay'
import type { GameMove, RoomRefusal, TeamScore } from '../../protocol/messages'
import { type Match, noSuchMove, refusalOf, type StoredMatch } from './match'

export class MinesweeperMatch implements Match {
  readonly name = 'minesweeper'
  readonly isTeam = true

  constructor(
    public game: Minesweeper,
    public teamScore: TeamScore = { wins: 0, losses: 0 },
  ) {}

  move(_seat: number, move: GameMove): RoomRefusal | null {
    if (move.type !== 'reveal' && move.type !== 'toggleFlag' && move.type !== 'chord') throw noSuchMove(this, move)
    return refusalOf(this.game[move.type](move.row, move.col))
  }

  laysMines(move: GameMove): boolean {
    return move.type === 'reveal' && this.game.state.status === 'ready'
  }

  /** Whether the next reveal has to search for a no-guess board. */
  needsSearch(): boolean {
    return this.game.options.noGuess && this.game.state.status === 'ready' && this.game.layout() === null
  }

  /** The end of a game shows the mines, so there is no way back from it. */
  undoSteps(): number | RoomRefusal {
    const { status, canUndo } = this.game.state
    if (status === 'won' || status === 'lost') return 'GAME_OVER'
    return canUndo ? 1 : 'NOTHING_TO_UNDO'
  }

  /** A new game rather than `reset()`, whose seed would follow from that of a board the players have seen. */
  rematch(): void {
    const { state, options } = this.game
    const { wins, losses } = this.teamScore
    this.teamScore = { wins: wins + Number(state.status === 'won'), losses: losses + Number(state.status === 'lost') }
    this.replaceGame(new Minesweeper(options))
  }

  replaceGame(game: Minesweeper): void {
    this.game.dispose()
    this.game = game
  }

  toJSON(): StoredMatch {
    return { game: this.name, save: this.game.save(), teamScore: this.teamScore }
  }
}
