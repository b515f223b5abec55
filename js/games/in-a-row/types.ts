import type { Grid, Move, Progress, RecordSetting, Size, Timed } from '../../core/types'
import type { PRESETS, VARIANTS } from './names'

/** A game's size and rules by its name. */
export type InARowPreset = (typeof PRESETS)[number]

/** What a player may do in a Swap2 opening in place of a move. */
export type OpeningChoice = 'swap' | 'defer'

/** One of the two sides. */
export type Player = 1 | 2

/** The options in force in an in-a-row game. */
export interface InARowSettings extends Size, RecordSetting {
  /** How many pieces in a line win. The line must fit on the board. */
  readonly winLength: number
  /** Whether pieces fall to the bottom of their column. Default: `false`. */
  readonly gravity: boolean
  /** Whether a run longer than `winLength` wins. Default: `'wins'`. */
  readonly overline: 'wins' | 'ignored'
  /** Who opens the first round. Default: 1. */
  readonly firstPlayer: Player
  /**
   * What happens when Black, who is the round's starter, plays one of renju's fouls: nothing, the move is refused, or it
   * loses. Fouls need a line of 5 and no gravity. Default: `'none'`.
   */
  readonly fouls: 'none' | 'refuse' | 'lose'
  /** Which game is played on the board. Default: `'standard'`. */
  readonly variant: (typeof VARIANTS)[number]
  /** With `'swap2'`, one player places the first pieces and the other picks a side. It needs a line of 5 and no gravity. */
  readonly opening: 'free' | 'swap2'
}

/** How to set up an in-a-row game, up to 100×100. Without a preset it takes `rows`, `cols` and `winLength`. */
export type InARowOptions = { -readonly [Key in keyof InARowSettings]?: InARowSettings[Key] } & {
  /** What the other options start from. */
  preset?: InARowPreset
}

/** Options that are known to have Swap2. `Opening` is inferred from them. */
export type Swap2Options<Opening = 'swap2'> = InARowOptions & { opening: 'swap2' } & { opening: Opening }

/** What a set-up position needs beside its pieces. */
export interface SetUpOptions {
  /** Who is to move. Default: the side that is one piece behind, or `firstPlayer` if the counts are equal. */
  turn?: Player
  /** In ultimate tic-tac-toe, the small board to play in. Default: any. */
  activeBoard?: Move | null
  /** In Connect6, the pieces left in this turn. Default: 1 if the counts are equal, as in play, and else 2. */
  piecesLeft?: number
}

/** A point that Black may not play. */
export interface ForbiddenMove extends Move {
  /** The foul. Where several apply, an overline comes first and a double three last. */
  readonly reason: 'double-three' | 'double-four' | 'overline'
}

/** The results of the rounds before the one on the board. */
export interface Score {
  /** Rounds won by player 1 and by player 2. */
  readonly wins: readonly [number, number]
  /** Rounds drawn. */
  readonly draws: number
}

/** What the players see. A cell holds the player whose piece is on it, or 0. */
export interface InARowState extends Grid<0 | Player>, Timed {
  /** Who is to move. It passes on after the last move too. */
  readonly turn: Player
  /** Who is Black: whoever opened this round, or took that side in a Swap2 opening. */
  readonly starter: Player
  /** The number of pieces played in this round. Set-up pieces and passes do not count. */
  readonly moveCount: number
  /** The piece placed last. */
  readonly lastMove: Move | null
  /** Whether the last turn was a pass, so that another would draw. */
  readonly passed: boolean
  /** Where the round stands. */
  readonly status: 'playing' | 'won' | 'draw'
  /** What ended the round. */
  readonly endReason:
    'line' | 'full' | 'resigned' | 'foul' | 'passed' | 'repeated' | 'timeout' | 'abandoned' | 'agreed' | null
  /** Who won the round. */
  readonly winner: Player | null
  /** Every cell of every winning line, from the top left. In misère they are the loser's. */
  readonly winningCells: readonly Move[]
  /** It leaves out the round on the board, which can still be undone. */
  readonly score: Score
  /** Whether `undo()` would succeed. */
  readonly canUndo: boolean
  /** Whether `redo()` would succeed. */
  readonly canRedo: boolean
  /** With vanishing pieces: the one that goes with this move. */
  readonly vanishing?: Move | null
  /** In Connect6: the pieces left to place in this turn, or 0 after the end. */
  readonly piecesLeft?: number
  /** In ultimate tic-tac-toe: who has won each small board, by row and column. 0 is one that is still open. */
  readonly boards?: readonly (readonly (0 | Player | 'draw')[])[]
  /** In ultimate tic-tac-toe: the row and column in `boards` to play in, or `null` for any that is open. */
  readonly activeBoard?: Move | null
  /** Under Swap2: what the player to move has to do, or `null` once the sides are settled. */
  readonly openingPhase?: 'placing' | 'choosing' | null
  /** Under Swap2: whose piece is placed next, which while `'placing'` need not be the mover's. */
  readonly nextPiece?: Player
}

/** How well the computer plays: a child beats 1, from 2 up no immediate win or loss is missed, and 5 is its best. */
export type Level = 1 | 2 | 3 | 4 | 5

/** What ends a search. */
export interface SearchOptions {
  /** Milliseconds from the call; `Infinity` for no limit. Default: a fixed budget of work, about a second's worth. */
  timeMs?: number
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal
}

/** How the computer picks a move. */
export interface BestMoveOptions extends SearchOptions {
  /** Milliseconds from the call. Default: a fixed budget of work, which without a `seed` ends after two seconds. */
  timeMs?: number
  /** Default: 5. */
  level?: Level
  /** With a seed and no `timeMs`, a position always gets the same move, on both builds. Default: a random one. */
  seed?: string | number
}

/** What a search has proven, for the player to move. */
export interface Solution {
  /** The result of perfect play, or `'unknown'` if the search ended first. */
  readonly outcome: 'win' | 'draw' | 'loss' | 'unknown'
  /**
   * Both sides' moves to the end when the winner hurries and the loser holds out.
   * `null` for a draw, and where only the outcome is proven.
   */
  readonly plies: number | null
  /** A move that achieves the outcome. It is `null` also where only a pass or a swap does. */
  readonly move: Move | null
}

/** What a legal move leads to, for the player who makes it. `plies` counts the move itself. */
export interface Verdict extends Solution {
  /** The move that is judged. */
  readonly move: Move
}

/** How much of a position to evaluate. */
export interface EvaluateOptions extends SearchOptions {
  /** How many of the best moves to give; `Infinity` for all. They share the time. Default: 1. */
  lines?: number
  /** Hears the evaluation each time that it changes. If it throws, the search ends and rejects with that error. */
  onProgress?: (evaluation: Evaluation) => void
}

/** What a position is worth to the player to move. */
export interface Evaluation extends Omit<Solution, 'move'> {
  /** 1 is a proven win, 0.5 even or drawn, and 0 a proven loss. An estimate is from 0.01 to 0.99. */
  readonly expectedScore: number
  /** How many plies the search has looked ahead. */
  readonly depth: number
  /** The best moves, best first. None is a foul, and a finished round has none. */
  readonly candidates: readonly Candidate[]
}

/** What a move is worth to the player who makes it. */
export interface Candidate extends Verdict {
  /** As for a position. */
  readonly expectedScore: number
  /** The move, and then the play that the search expects. */
  readonly line: readonly Move[]
}

/** How thoroughly to review a round. */
export interface InARowReviewOptions {
  /** Milliseconds for each move. Default: about 100 ms worth of work, and in Connect Four whatever a proof takes. */
  timeMs?: number
  /** Stops the review, which then rejects with the signal's reason. */
  signal?: AbortSignal
  /**
   * Hears how many moves are judged: 0 at the start, and then from the last move back.
   * If it throws, the review ends and rejects with that error.
   */
  onProgress?: (progress: Progress) => void
}

/** A move that was played, judged for the player who made it. */
export interface InARowReviewedMove {
  readonly move: Move
  readonly player: Player
  /** The best move that was found, never a pass. It is `move` if none is better. */
  readonly best: Move
  /** The expected score with the best move. */
  readonly before: number
  /** The expected score with this move. */
  readonly after: number
  /**
   * An inaccuracy gives away 0.1 or half of what was left, and a blunder 0.25, or 0.1 into a proven loss.
   * `'lost'` is for a player who was lost whatever they played: proven so, or estimated at 0.03 or less. With
   * only the estimate, a `hastened` move is an inaccuracy.
   */
  readonly verdict: 'best' | 'good' | 'inaccuracy' | 'blunder' | 'lost'
  /** True on the one move after which the round's loser never recovered. A round may have none. */
  readonly decisive: boolean
  /** Whether a lost player threw away a much longer defence, which is `best`. */
  readonly hastened: boolean
  /** Whether both scores are proven. Then a blunder is exactly a move that worsens the outcome. */
  readonly proven: boolean
}
