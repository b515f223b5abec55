import type { InARow, InARowSettings, InARowState, Move, MoveResult, Player, Score } from 'gridplay'
import { namesOf } from '../../core/names'
import { stepsToTurn } from '../../games/in-a-row/turns'
import type { GameMove, Outlook, RoomRefusal, Snapshot } from '../../protocol/messages'
import type { ForfeitReason } from './entries'
import { type Duel, type Match, noSuchMove, refusalOf, type StoredMatch } from './match'
import { opponentOf } from './seats'

/** Ends that a player chose or let happen, which no take-back reaches. */
const CONCESSIONS: InARowState['endReason'][] = ['resigned', 'timeout', 'abandoned', 'agreed']

const NOTHING_TO_TELL: Outlook = {}

/** A seat's number is its player's. */
export class InARowMatch implements Match, Duel {
  readonly name = 'in-a-row'
  readonly teamScore = null
  readonly duel: Duel = this
  readonly generator = null
  /** Finding fouls reads the whole board, so it is done once for each position, not for each view of it. */
  private latest?: { state: InARowState; outlook: Outlook }
  /** By seat: who is known to have ended a turn. Every view asks, and only going back makes it untrue. */
  private movers: boolean[] = []

  constructor(
    readonly game: InARow,
    private earlierScore?: Score,
  ) {}

  get options(): InARowSettings {
    return this.game.options
  }

  get state(): InARowState {
    const { state } = this.game
    if (!this.earlierScore) return state
    const [{ wins, draws }, earlier] = [state.score, this.earlierScore]
    const score: Score = { wins: [wins[0] - earlier.wins[0], wins[1] - earlier.wins[1]], draws: draws - earlier.draws }
    return { ...state, score }
  }

  get cellsRead(): number {
    const { rows, cols } = this.options
    return mayBarCells(this.options) ? rows * cols : 0
  }

  roundOptions(): InARowSettings {
    return { ...this.options, firstPlayer: this.game.opener() }
  }

  isOver(): boolean {
    return this.game.state.status !== 'playing'
  }

  move(seat: number, move: GameMove): RoomRefusal | null {
    if (move.type === 'resign') return refusalOf(this.game.resign(seat as Player))
    const make = this.makerOf(move)
    return this.turn() === opponentOf(seat) ? 'NOT_YOUR_TURN' : refusalOf(make())
  }

  laysMines(): boolean {
    return false
  }

  undoRefusal(seat: number): RoomRefusal | null {
    if (CONCESSIONS.includes(this.game.state.endReason)) return 'GAME_OVER'
    return this.hasMoved(seat) || stepsToTurn(this.game, seat, 'undo') > 0 ? null : 'NOTHING_TO_UNDO'
  }

  undo(seat: number): void {
    this.movers = []
    this.game.undo(stepsToTurn(this.game, seat, 'undo'))
  }

  /** The players take turns to open. */
  rematch(): void {
    this.movers = []
    this.game.nextRound({ firstPlayer: opponentOf(this.game.opener()) as Player })
  }

  useClock(now: () => number): void {
    this.game.useClock(now)
  }

  turn(): number | null {
    return this.isOver() ? null : this.game.state.turn
  }

  hasMoved(seat: number): boolean {
    return (this.movers[seat] ||= this.hasEndedTurn(seat))
  }

  hasScore(): boolean {
    const { wins, draws } = this.state.score
    return wins[0] + wins[1] + draws > 0
  }

  outlook(): Outlook {
    const { state, options } = this.game
    if (state.status === 'playing' && !options.gravity && !mayBarCells(options)) return NOTHING_TO_TELL
    if (this.latest?.state !== state) this.latest = { state, outlook: outlookOf(this.game) }
    return this.latest.outlook
  }

  transcript(): Pick<Snapshot, 'moves' | 'names'> {
    const { game } = this
    return { moves: indexesOf(game, game.moves()), names: namesOf(game) }
  }

  agreeDraw(): void {
    this.game.agreeDraw()
  }

  forfeit(seat: number, reason: ForfeitReason): void {
    this.game.forfeit(seat as Player, reason)
  }

  // It is an entry of the log, so the moves after it must be judged as those before it were.
  restart(): void {
    this.movers = []
    this.game.wipe()
  }

  // The game cannot drop its score and keep its position.
  clearScore(): void {
    this.earlierScore = this.game.state.score
  }

  toJSON(): StoredMatch {
    return { game: this.name, save: this.game.save(), earlierScore: this.earlierScore }
  }

  private makerOf(move: GameMove): () => MoveResult {
    const { game } = this
    switch (move.type) {
      case 'play':
        return () => game.play(move.row, move.col)
      case 'drop':
        return () => game.drop(move.col)
      case 'pass':
      case 'swap':
      case 'defer':
        return game[move.type]
      default:
        throw noSuchMove(this, move)
    }
  }

  /** A turn may have several steps. */
  private hasEndedTurn(seat: number): boolean {
    const { game } = this
    if (stepsToTurn(game, seat, 'undo') === 0) return false
    const players = game.history().flatMap(({ player, undone }) => (undone ? [] : player))
    return this.turn() !== seat || players.slice(players.indexOf(seat as Player)).some((player) => player !== seat)
  }
}

/** Whether an empty cell can be no legal move, other than by gravity. */
const mayBarCells = ({ fouls, variant }: InARowSettings) => fouls !== 'none' || variant !== 'standard'

const indexesOf = ({ options }: InARow, moves: Move[]) => moves.map(({ row, col }) => row * options.cols + col)

const unlessEmpty = <T>(list: T[]) => (list.length > 0 ? list : undefined)

function outlookOf(game: InARow): Outlook {
  const { gravity, fouls } = game.options
  if (game.state.status !== 'playing') {
    return { lines: unlessEmpty(game.winningLines().map((line) => indexesOf(game, line))) }
  }
  const forbidden = fouls === 'none' ? undefined : unlessEmpty(game.forbiddenMoves())
  if (fouls !== 'none' && !forbidden) return NOTHING_TO_TELL
  const legal = indexesOf(game, game.legalMoves())
  if (gravity) return { legal }
  const allowed = new Set(legal)
  const barred = game.state.cells.flat().flatMap((piece, cell) => (piece || allowed.has(cell) ? [] : [cell]))
  return barred.length > legal.length ? { forbidden, legal } : { forbidden, barred: unlessEmpty(barred) }
}
