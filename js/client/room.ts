import type { InARowSettings, InARowState, MinesweeperSettings, MinesweeperState, Score } from 'gridplay'
import { type Holder, Observable } from '../stores/observable'
import type { GameName } from '../protocol/games'
import type { Action, Pending, RoomPlayer, TeamScore } from '../protocol/messages'
import { checkAction } from '../protocol/requests'
import type { Membership, RoomResult } from './membership'

/** The types that depend on a room's game. */
export interface RoomGames {
  'in-a-row': { state: InARowState; options: InARowSettings; score: Score }
  minesweeper: { state: MinesweeperState; options: MinesweeperSettings; score: TeamScore }
}

/** A room of either game. Its `game` tells which. */
export type AnyRoom = Room<'in-a-row'> | Room<'minesweeper'>

/** A game on a server, as one player or spectator sees it. Everything that can change is reactive in Vue. */
export class Room<Game extends GameName = GameName> extends Observable<RoomGames[Game]['state']> {
  /** @internal */
  declare readonly holder: Holder<RoomGames[Game]['state'], Membership<RoomGames[Game]['state']>>

  /** @internal */
  constructor(membership: Membership<RoomGames[Game]['state']>) {
    super(membership)
    this.bindHandlers('resign', 'requestUndo', 'rematch', 'leave')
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

  /** Whether the server no longer has the room. */
  get expired(): boolean {
    return this.read().expired
  }

  /** The seats that are taken, in order. */
  get players(): readonly RoomPlayer[] {
    return this.read().replica.table.players
  }

  /** An undo or a rematch that waits for an answer. Any move cancels it. */
  get pending(): Pending | null {
    return this.read().replica.table.pending
  }

  /** The results of the games before the one on the board. */
  get score(): RoomGames[Game]['score'] {
    const { table, state } = this.read().replica
    return (table.teamScore ?? (state as InARowState).score) as RoomGames[Game]['score']
  }

  /** In-a-row: puts a piece on a cell. */
  play(row: number, col: number): Promise<RoomResult> {
    return this.act({ type: 'play', row, col })
  }

  /** In-a-row: drops a piece into a column of a board with gravity. */
  drop(col: number): Promise<RoomResult> {
    return this.act({ type: 'drop', col })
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

  /** Minesweeper: opens the other neighbours of a number that has that many flags around it. */
  chord(row: number, col: number): Promise<RoomResult> {
    return this.act({ type: 'chord', row, col })
  }

  /** Asks to take back this player's last move and any answer to it; in Minesweeper, the team's last move. */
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

  /** Gives up the seat for good, and stops following the room. To keep the seat, close the client instead. */
  leave(): Promise<void> {
    return this.use().source.leave()
  }

  /** @internal */
  async act(action: Action): Promise<RoomResult> {
    return this.use().source.act(checkAction(action))
  }
}
