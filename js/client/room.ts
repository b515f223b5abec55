import type {
  InARow,
  InARowSettings,
  InARowState,
  Level,
  MinesweeperSettings,
  MinesweeperState,
  Move,
  Score,
} from 'gridplay'
import { oneOf } from '../core/arguments'
import type { GameError } from '../core/error'
import { bindHandlers, type Hidden, Observable } from '../core/observable'
import type { GameName } from '../protocol/games'
import type { Action, Pending, RoomPlayer, TeamScore, TimeControl } from '../protocol/messages'
import { checkAction, checkComputer } from '../protocol/requests'
import { timeControlOf } from '../protocol/time-control'
import type { Membership, RoomResult } from './membership'
import * as reading from './reading'

/** The types that depend on a room's game. */
export interface RoomGames {
  'in-a-row': { state: InARowState; options: InARowSettings; score: Score }
  minesweeper: { state: MinesweeperState; options: MinesweeperSettings; score: TeamScore }
}

/** A room of either game. Its `game` tells which. */
export type AnyRoom = Room<'in-a-row'> | Room<'minesweeper'>

const seatOnClock = oneOf(1, 2)

/** A game on a server, as one player or spectator sees it. Everything that can change is reactive in Vue. */
export class Room<Game extends GameName = GameName> extends Observable<RoomGames[Game]['state']> {
  /** @internal */
  declare readonly hidden: Hidden<RoomGames[Game]['state'], Membership<RoomGames[Game]['state']>>

  /** @internal */
  constructor(membership: Membership<RoomGames[Game]['state']>) {
    super(membership)
    membership.onChange = () => {
      try {
        this.changed()
      } catch (error) {
        // No caller is there to catch a listener's error, and the connection must not.
        queueMicrotask(() => {
          throw error
        })
      }
    }
  }

  /** What others need to join: put it in a link. It cannot be guessed. */
  get id(): string {
    return this.use().source.replica.room
  }

  /** Which game is played here. */
  get game(): Game {
    return this.use().source.replica.game as Game
  }

  /** The game's options, with defaults filled in. */
  get options(): RoomGames[Game]['options'] {
    return this.use().source.replica.options as RoomGames[Game]['options']
  }

  /** How many seats there are, taken or free. */
  get seats(): number {
    return this.use().source.replica.seats
  }

  /** The time control, or `null` in a room with no clock. */
  get clock(): TimeControl | null {
    const { clock } = this.use().source.replica.table
    return clock ? timeControlOf(clock) : null
  }

  /** A number from 1, which in an in-a-row game is the player's; `null` for a spectator. */
  get seat(): number | null {
    return this.read().seat
  }

  /** The secret that resumes this seat through `join`; `null` for a spectator. */
  get token(): string | null {
    return this.read().token
  }

  /** Whether this client is in touch with the room. It reconnects by itself. */
  get connected(): boolean {
    return this.read().connected
  }

  /** An `UNAUTHORIZED` error while the server's `identify` refuses to let this client reconnect; else `null`. */
  get authError(): GameError | null {
    return this.read().link.authError
  }

  /** Whether the server no longer has the room. */
  get expired(): boolean {
    return this.read().expired
  }

  /** The seats that are taken, in order. */
  get players(): readonly RoomPlayer[] {
    return this.read().replica.table.players
  }

  /** An undo, a rematch or a draw that waits for an answer. Any move cancels it. */
  get pending(): Pending | null {
    return this.read().replica.table.pending
  }

  /** The results of the games before the one on the board. */
  get score(): RoomGames[Game]['score'] {
    const { table, state } = this.read().replica
    return (table.teamScore ?? (state as InARowState).score) as RoomGames[Game]['score']
  }

  /** Whether `requestUndo` would be accepted from this seat. `state.canUndo` says whether it would be from any. */
  get canRequestUndo(): boolean {
    const { seat, replica } = this.read()
    return seat !== null && (replica.state as InARowState).canUndo && (replica.table.undoOnly ?? seat) === seat
  }

  /** How long until `claim` is accepted, as of this moment: 0 if it is now, and `null` if there is no ground for one. */
  get claimableInMs(): number | null {
    return this.read().claimableInMs()
  }

  /** Whether that claim would only call the game off, as one side has not moved. */
  get claimCallsOff(): boolean {
    const { seat, replica } = this.read()
    return replica.table.claims?.some((claim) => claim.seat === seat && claim.callsOff) ?? false
  }

  /** How long until the opponent may claim the game for this player's slowness, as of this moment; else `null`. */
  get turnLeftMs(): number | null {
    return this.read().turnLeftMs()
  }

  /** The seat whose clock is running, if any. */
  get runningSeat(): number | null {
    return this.read().replica.table.clock?.running ?? null
  }

  /** How long until a seat's flag falls, as of this moment; `null` in a room with no clock, and for a spectator's `seat`. */
  remainingMs(seat: number | null): number | null {
    const membership = this.read()
    return seat === null || !membership.replica.table.clock ? null : membership.remainingMs(seatOnClock('seat', seat))
  }

  /** In-a-row with fouls: the points that Black may not play, whoever is to move. */
  forbiddenMoves(): ReturnType<InARow['forbiddenMoves']> {
    return [...(this.read().replica.table.forbidden ?? [])]
  }

  /** In-a-row: the pieces played in this round, in order. */
  moves(): Move[] {
    return reading.moves(this.read().replica)
  }

  /** In-a-row: the moves that the side to move has: by column with gravity, else from the top left. */
  legalMoves(): Move[] {
    return reading.legalMoves(this.read().replica)
  }

  /** In-a-row: each winning line from end to end. */
  winningLines(): Move[][] {
    return reading.winningLines(this.read().replica)
  }

  /** In-a-row: whether a cell is in `state.winningCells`. */
  isWinningCell(row: number, col: number): boolean {
    return reading.isWinningCell(this.read().replica, row, col)
  }

  /** In-a-row: a move to a cell as notation writes it: `'h8'`, or with gravity the column from 1. */
  cellName(row: number, col: number): string {
    return reading.cellName(this.read().replica, row, col)
  }

  /** In-a-row: puts a piece on a cell. */
  play(row: number, col: number): Promise<RoomResult> {
    return this.act({ type: 'play', row, col })
  }

  /** In-a-row: drops a piece into a column of a board with gravity. */
  drop(col: number): Promise<RoomResult> {
    return this.act({ type: 'drop', col })
  }

  /** In-a-row with fouls: lets the other side move. */
  pass(): Promise<RoomResult> {
    return this.act({ type: 'pass' })
  }

  /** In-a-row under Swap2: takes Black while a choice is open. */
  swap(): Promise<RoomResult> {
    return this.act({ type: 'swap' })
  }

  /** In-a-row under Swap2: gives the first choice back, in order to place a white and a black piece. */
  defer(): Promise<RoomResult> {
    return this.act({ type: 'defer' })
  }

  /**
   * In-a-row: wins a game whose opponent has left, has been away for the server's `limits.graceMs`, or among
   * strangers has overrun a turn. If one side had not moved there is no result: the board is cleared, and the seat is free.
   */
  claim(): Promise<RoomResult> {
    return this.act({ type: 'claim' })
  }

  /** In-a-row: gives up the round, for good. */
  resign(): Promise<RoomResult> {
    return this.act({ type: 'resign' })
  }

  /** Minesweeper: opens a cell. */
  reveal(row: number, col: number): Promise<RoomResult> {
    return this.act({ type: 'reveal', row, col })
  }

  /** Minesweeper: sets or removes a flag. */
  toggleFlag(row: number, col: number): Promise<RoomResult> {
    return this.act({ type: 'toggleFlag', row, col })
  }

  /** Minesweeper: puts a flag, a question mark or neither on a cell. */
  setMark(row: number, col: number, mark: 'flag' | 'question' | 'none'): Promise<RoomResult> {
    return this.act({ type: 'setMark', row, col, mark })
  }

  /** Minesweeper: goes from no mark to a flag, to a question mark, and back. */
  cycleMark(row: number, col: number): Promise<RoomResult> {
    return this.act({ type: 'cycleMark', row, col })
  }

  /** Minesweeper: flags the unopened neighbours of a number that has exactly that many. */
  flagChord(row: number, col: number): Promise<RoomResult> {
    return this.act({ type: 'flagChord', row, col })
  }

  /** Minesweeper: opens the other neighbours of a number that has that many flags around it. */
  chord(row: number, col: number): Promise<RoomResult> {
    return this.act({ type: 'chord', row, col })
  }

  /** Asks to take back this player's last turn and any answer to it; in Minesweeper, the team's last move. */
  requestUndo(): Promise<RoomResult> {
    return this.act({ type: 'requestUndo' })
  }

  /** Grants or declines the pending undo. With `false`, the player who asked withdraws it. */
  answerUndo(accept: boolean): Promise<RoomResult> {
    return this.act({ type: 'answerUndo', accept })
  }

  /** Offers a new game, or accepts another player's offer. */
  rematch(): Promise<RoomResult> {
    return this.act({ type: 'rematch' })
  }

  /** Accepts or declines the pending rematch. With `false`, the player who offered it withdraws it. */
  answerRematch(accept: boolean): Promise<RoomResult> {
    return this.act({ type: 'answerRematch', accept })
  }

  /** In-a-row: offers a draw, or accepts the opponent's offer. */
  offerDraw(): Promise<RoomResult> {
    return this.act({ type: 'offerDraw' })
  }

  /** Accepts or declines the pending draw. With `false`, the player who offered it withdraws it. */
  answerDraw(accept: boolean): Promise<RoomResult> {
    return this.act({ type: 'answerDraw', accept })
  }

  /** In-a-row: seats a computer player in the free seat. */
  async addComputer(computer: { level: Level }): Promise<RoomResult> {
    return this.act({ type: 'addComputer', ...checkComputer('computer', computer) })
  }

  /** Lets a spectator take a free seat, which sets `seat` and `token`. */
  takeSeat(): Promise<RoomResult> {
    return this.use().source.takeSeat()
  }

  /** The `save()` of the game on the board, to load, review or replay; `null` until that game is over. */
  finishedGame(): Promise<string | null> {
    return this.use().source.finishedGame()
  }

  /** Gives up the seat for good, and stops following the room. To keep the seat, close the client instead. */
  leave(): Promise<void> {
    return this.use().source.leave()
  }

  /** @internal */
  async act(action: Action): Promise<RoomResult> {
    return this.use().source.act(checkAction(action))
  }
}

bindHandlers(
  Room.prototype,
  'resign',
  'requestUndo',
  'rematch',
  'offerDraw',
  'leave',
  'pass',
  'swap',
  'defer',
  'claim',
  'takeSeat',
)
