import {
  Minesweeper,
  type MinesweeperOptions,
  type MinesweeperSettings,
  type MinesweeperState,
  type Move,
} from 'gridplay'
import type { GameMove, RoomRefusal, TeamScore } from '../../protocol/messages'
import { type Match, noSuchMove, refusalOf, type StoredMatch } from './match'

export class MinesweeperMatch implements Match {
  readonly name = 'minesweeper'
  readonly duel = null
  private now?: () => number

  constructor(
    public game: Minesweeper,
    public teamScore: TeamScore = { wins: 0, losses: 0 },
    /** The `start` of a no-guess board. Given to the game, it would have the search run on this thread. */
    readonly start?: Move,
  ) {}

  static create(options: MinesweeperOptions | undefined): MinesweeperMatch {
    if (options?.noGuess !== true || !options.start) return new MinesweeperMatch(new Minesweeper(options))
    const { start, ...rest } = options
    // Only for the game to check `start`.
    new Minesweeper({ ...options, noGuess: false }).dispose()
    return new MinesweeperMatch(new Minesweeper(rest), undefined, start)
  }

  get options(): MinesweeperSettings {
    return this.start ? { ...this.game.options, start: this.start } : this.game.options
  }

  get state(): MinesweeperState {
    return this.start ? { ...this.game.state, startCell: this.start } : this.game.state
  }

  roundOptions(): MinesweeperSettings & { seed: string | null } {
    return { ...this.options, seed: this.game.seed }
  }

  isOver(): boolean {
    const { status } = this.game.state
    return status === 'won' || status === 'lost'
  }

  move(_seat: number, move: GameMove): RoomRefusal | null {
    if (!('row' in move) || move.type === 'play') throw noSuchMove(this, move)
    if (move.type === 'setMark') return refusalOf(this.game.setMark(move.row, move.col, move.mark))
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
    if (this.isOver()) return 'GAME_OVER'
    return this.game.state.canUndo ? 1 : 'NOTHING_TO_UNDO'
  }

  rematch(): void {
    const { state } = this.game
    const { wins, losses } = this.teamScore
    this.teamScore = { wins: wins + Number(state.status === 'won'), losses: losses + Number(state.status === 'lost') }
    this.game.reset()
  }

  useClock(now: () => number): void {
    this.game.useClock((this.now = now))
  }

  replaceGame(game: Minesweeper): void {
    this.game.dispose()
    this.game = game
    if (this.now) game.useClock(this.now)
  }

  toJSON(): StoredMatch {
    return { game: this.name, save: this.game.save(), teamScore: this.teamScore, start: this.start }
  }
}
