import {
  Minesweeper,
  type MinesweeperOptions,
  type MinesweeperSettings,
  type MinesweeperState,
  type Move,
} from 'gridplay'
import type { Action, GameMove, RoomRefusal, TeamScore } from '../../protocol/messages'
import { type Generator, type Match, noSuchMove, refusalOf, type StoredMatch, type Unlaid } from './match'

export class MinesweeperMatch implements Match, Generator {
  readonly name = 'minesweeper'
  readonly duel = null
  readonly cellsRead = 0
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

  get generator(): Generator | null {
    return this.game.options.noGuess ? this : null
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

  unlaid(action: Action): Unlaid | undefined {
    if (action.type !== 'reveal' || !this.laysMines(action) || this.game.layout() !== null) return undefined
    return { save: this.game.save(), reveal: action, start: this.start }
  }

  /** The end of a game shows the mines, so there is no way back from it. */
  undoRefusal(): RoomRefusal | null {
    if (this.isOver()) return 'GAME_OVER'
    return this.game.state.canUndo ? null : 'NOTHING_TO_UNDO'
  }

  undo(): void {
    this.game.undo()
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

  lay(save: string): void {
    const game = Minesweeper.load(save)
    this.game.dispose()
    this.game = game
    if (this.now) game.useClock(this.now)
  }

  toJSON(): StoredMatch {
    return { game: this.name, save: this.game.save(), teamScore: this.teamScore, start: this.start }
  }
}
