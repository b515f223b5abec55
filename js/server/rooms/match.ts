// The two games behind one face, so that a room need not know which it holds.
<<<<<<< Updated upstream
import { InARow, Minesweeper } from 'gridplay'
import { GameError } from '../checks/error'
import type { GameMove, GameName, TeamScore, RoomRefusal } from '../protocol/messages'
import type { MoveResult } from '../game/types'
=======
import type { InARow, Minesweeper } from 'gridplay'
import { GameError } from '../../checks/error'
import type { GameName } from '../../protocol/games'
import type { GameMove, TeamScore, RoomRefusal } from '../../protocol/messages'
import type { MoveResult } from '../../game/types'
>>>>>>> Stashed changes

/** A match as a checkpoint stores it. It is a secret: `save` holds the mines. */
export interface StoredMatch {
  game: GameName
  save: string
  teamScore?: TeamScore
}

/** A game in a room, and the rounds before it. */
export interface Match {
  readonly name: GameName
  readonly game: InARow | Minesweeper
<<<<<<< Updated upstream
=======
  /** Whether the seats play together, rather than against each other. */
  readonly isTeam: boolean
>>>>>>> Stashed changes
  readonly teamScore: TeamScore | null
  /** Plays the move, or says why not. */
  move(seat: number, move: GameMove): RoomRefusal | null
  /** Whether this move draws random numbers, so that replaying it might give another board. */
  laysMines(move: GameMove): boolean
  /** How many steps take back what this seat regrets, or why none can. */
  undoSteps(seat: number): number | RoomRefusal
  rematch(): void
  toJSON(): StoredMatch
}

<<<<<<< Updated upstream
const refusalOf = (result: MoveResult) => (result.ok ? null : result.code)

const noSuchMove = (match: Match, move: GameMove) =>
  new GameError('INVALID_ARGUMENT', `${move.type} is not a move of ${match.name}`)

export class InARowMatch implements Match {
  readonly name = 'in-a-row'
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

export class MinesweeperMatch implements Match {
  readonly name = 'minesweeper'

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

export function loadMatch({ game, save, teamScore }: StoredMatch): Match {
  return game === 'minesweeper'
    ? new MinesweeperMatch(Minesweeper.load(save), teamScore)
    : new InARowMatch(InARow.load(save))
}
=======
export const refusalOf = (result: MoveResult) => (result.ok ? null : result.code)

export const noSuchMove = (match: Match, move: GameMove) =>
  new GameError('INVALID_ARGUMENT', `${move.type} is not a move of ${match.name}`)
>>>>>>> Stashed changes
