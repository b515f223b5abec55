// Generated from js/ by `npm run build`. Do not edit.

/** Something with a changing `state`. It can go straight into `ref()`, `reactive()`, Pinia or Vue 2's `data`. */
declare abstract class Observable<State> {
    /** Goes up with every change. It is all that Vue tracks: every reading member reads it. */
    readonly revision: number;
    /** A frozen, plain snapshot of what a player may see. Rows that did not change are shared with the one before. */
    get state(): State;
    /**
     * Calls `listener` after each change, and returns the function that unsubscribes it. It needs no `this`.
     * If a listener throws, the change stands, the others are still called, and the error is then thrown.
     */
    subscribe(listener: (state: State) => void): () => void;
    /** Makes `JSON.stringify` give `state`, which holds no secret. */
    toJSON(): State;
}

/** The size of a board. */
interface Size {
    /** The height. */
    readonly rows: number;
    /** The width. */
    readonly cols: number;
}
/** A board and what is on it. */
interface Grid<Cell = unknown> extends Size {
    /** `cells[row][col]`, from the top left. */
    readonly cells: readonly (readonly Cell[])[];
}
/** What every game's state says of its clock. */
interface Timed {
    /** Whether `pause()` has stopped the clock. Always `false` without `record`. */
    readonly paused: boolean;
}
/** The option that every game has. */
interface RecordSetting {
    /** Whether the game keeps a clock and a recording. Default: `false`. */
    readonly record: boolean;
}
/** A call with the game clock's reading in ms, such as `[1950, 'reveal', 4, 11]` or `[2400, 'undo', 1]`. */
type Attempt = [ms: number, name: string, ...numbers: number[]];
/** One board or round as it was played, in plain JSON. It holds a game's secrets. */
interface Recording {
    format: 'gridplay-recording';
    version: number;
    /** The game before the first attempt, as in a save. */
    game: object;
    /** In order, refused and undone ones too. */
    attempts: Attempt[];
    /** Set if the game went on past the limit of a recording. */
    truncated?: boolean;
}
/** What a recording shows on the expected board, or why it was not played there by the rules. */
type Verification<Status extends string = string, Ending = unknown> = (Ending & {
    readonly ok: true;
    /** Where the game stands after the last attempt. */
    readonly status: Status;
    /** The time of the last attempt, from the first reveal or piece and without pauses. */
    readonly timeMs: number;
    /** Attempts at a move, refused and undone ones too. */
    readonly clicks: number;
    /** Calls of `undo` and `restart` that took something back. */
    readonly undos: number;
    /** How often the clock was paused. */
    readonly pauses: number;
    /** Whether `autoplay` moved. */
    readonly assisted: boolean;
}) | {
    readonly ok: false;
    readonly reason: string;
};
/** A cell, counted from 0 from the top left. Its flat index is `row * cols + col`. */
interface Move {
    readonly row: number;
    readonly col: number;
}
/** One step of a game's history. */
interface Step extends Partial<Move> {
    /** `play` is a drop too, and `mark` any change to a flag or a question mark. */
    readonly kind: 'play' | 'pass' | 'resign' | 'forfeit' | 'agreeDraw' | 'swap' | 'defer' | 'reveal' | 'chord' | 'mark' | 'flagChord';
    /** Who played, passed, chose, resigned or forfeited. */
    readonly player?: 1 | 2;
    /** Whether it is taken back, and can be redone. */
    readonly undone: boolean;
}
/** Why the rules refuse a move. */
type Refusal = 'GAME_OVER' | 'NOT_YOUR_TURN' | 'OCCUPIED' | 'COLUMN_FULL' | 'FLOATING' | 'FORBIDDEN' | 'WRONG_BOARD' | 'WRONG_PHASE' | 'REVEALED' | 'FLAGGED' | 'CANNOT_CHORD' | 'NO_GUESS_FAILED' | 'NOTHING_TO_UNDO' | 'NOTHING_TO_REDO';
/** What a move changed, or why it was refused, in which case nothing changed. */
type MoveResult<Code extends string = Refusal> = {
    readonly ok: true;
    /** The flat indexes of the cells that look different, in ascending order. */
    readonly changed: readonly number[];
} | {
    readonly ok: false;
    readonly code: Code;
};
/** How far a review has come. */
interface Progress {
    /** The moves that are judged. */
    readonly done: number;
    /** All the moves. */
    readonly total: number;
}
/** What a front end passes to an event handler. In place of an optional argument, it counts as absent. */
interface DomEvent {
    preventDefault(): void;
}

/**
 * A recording, shown at any of its attempts. `state` is the game's state then. It works in Vue as the games do.
 *
 * @example
 * const replay = Minesweeper.replay(recording)
 * replay.seekTime(5000)
 * replay.state.minesLeft
 */
declare class Replay<State extends Grid, Options extends Size = Size> extends Observable<State> {
    /** The options that the game was played with. */
    get options(): Options;
    /** The number of attempts, which is the last index. */
    get length(): number;
    /** The time of the last attempt, in milliseconds. */
    get duration(): number;
    /** How many attempts have been made in `state`. It starts at 0. */
    get index(): number;
    /** The time of the last of those, in milliseconds. */
    get ms(): number;
    /** Shows the game after `index` attempts, from 0 to `length`. */
    seek(index: number): void;
    /** Shows the game after every attempt up to this time, which may lie before or after all of them. */
    seekTime(ms: number): void;
    /** The board as its player saw it then, a line per row. */
    ascii(): string;
    /** Frees the replay's memory now; using it afterwards throws `DISPOSED`. Never required. */
    dispose(): void;
}

/** Makes an instance of a file in `gridplay/wasm-files/`, as `WXWebAssembly.instantiate` does. */
type Instantiate = (file: string, imports: Record<string, Record<string, (...values: number[]) => unknown>>) => Promise<object>;
/** How to get WebAssembly ready. */
interface InitOptions {
    /**
     * For hosts that load wasm only from a file, as mini-programs do. It is given the name of a file in
     * `gridplay/wasm-files/`, and resolves to its `WebAssembly.Instance`, or to an object with that as `instance`.
     */
    instantiate?: Instantiate;
}

/**
 * What kind of mistake a `GameError` reports.
 *
 * - `INVALID_ARGUMENT`: a wrong type, not an integer, an unknown option or a senseless value.
 * - `OUT_OF_BOUNDS`: a row or column that is not on the board.
 * - `TOO_LARGE`: past a stated limit, or past the memory that WebAssembly can have.
 * - `INVALID_BOARD`: a board, position or move list that cannot be read or cannot occur.
 * - `INVALID_SAVE`: a save that is damaged, breaks the rules or comes from a newer release.
 * - `DISPOSED`: used after `dispose()`.
 * - `NO_GUESS_FAILED`: from `autoplay()` or the `start` option, which have no result to carry that refusal.
 * - `UNAVAILABLE`: a search's code could not be fetched or run, or a game server cannot be reached. Try again.
 * - `ROOM_NOT_FOUND`, `RATE_LIMITED`: online play only.
 * - `UNAUTHORIZED`: an online server's `identify` refused the connection.
 */
type GameErrorCode = 'INVALID_ARGUMENT' | 'OUT_OF_BOUNDS' | 'TOO_LARGE' | 'INVALID_BOARD' | 'INVALID_SAVE' | 'DISPOSED' | 'NO_GUESS_FAILED' | 'ROOM_NOT_FOUND' | 'UNAVAILABLE' | 'RATE_LIMITED' | 'UNAUTHORIZED';
/** A mistake in the calling code or its input. The game is unchanged. A move that the rules refuse is no error. */
declare class GameError extends Error {
    /** The kind of mistake. The message names the argument, its value and what is allowed. */
    readonly code: GameErrorCode;
    constructor(code: GameErrorCode, message: string);
}

/** What every game offers. */
declare abstract class Game<State extends Grid, Options extends Size> extends Observable<State> {
    /** The options in force, frozen and with defaults filled in. They never hold the seed. */
    get options(): Options;
    /** Takes back `n` steps, or none if there are fewer. */
    undo(n?: number | DomEvent): MoveResult;
    /** Plays `n` undone steps again, or none if there are fewer. A new move drops the undone steps. */
    redo(n?: number | DomEvent): MoveResult;
    /** Every step of this board or round, the undone ones too. */
    history(): Step[];
    /** Undoes or redoes to the position after `n` steps of `history()`, as one change. Refusal: `NOTHING_TO_REDO`. */
    goTo(n: number): MoveResult;
    /**
     * Calls `listener` when a new step ends the game, and returns the function that unsubscribes it. To load a finished
     * game, or to come back to an ending by `redo` or `goTo`, is no new step.
     */
    onEnd(listener: (state: State) => void): () => void;
    /** The whole game as JSON for `load`, secrets and undo and redo steps included. */
    save(): string;
    /** The board as a player sees it, a line per row. */
    ascii(): string;
    /** With `record`: milliseconds from the first reveal or piece to now or the end, without pauses. */
    elapsed(): number;
    /** With `record`: stops a running clock until `resume()` or the next move. */
    pause(): void;
    /** With `record`: ends a pause. */
    resume(): void;
    /** With `record`: every attempt on this board or in this round, for `replay` and `verify`. It holds the secrets. */
    recording(): Recording;
    /** Frees the game's memory now; using it afterwards throws `DISPOSED`. Never required. */
    dispose(): void;
}

declare const PRESETS: readonly ["tic-tac-toe", "four-in-a-row", "connect-four", "gomoku", "renju", "vanishing-tic-tac-toe", "caro", "connect6", "ultimate-tic-tac-toe"];
declare const VARIANTS: readonly ["standard", "vanishing", "caro", "connect6", "ultimate", "misere"];

/** A game's size and rules by its name. */
type InARowPreset = (typeof PRESETS)[number];
/** What a player may do in a Swap2 opening in place of a move. */
type OpeningChoice = 'swap' | 'defer';
/** One of the two sides. */
type Player = 1 | 2;
/** The options in force in an in-a-row game. */
interface InARowSettings extends Size, RecordSetting {
    /** How many pieces in a line win. The line must fit on the board. */
    readonly winLength: number;
    /** Whether pieces fall to the bottom of their column. Default: `false`. */
    readonly gravity: boolean;
    /** Whether a run longer than `winLength` wins. Default: `'wins'`. */
    readonly overline: 'wins' | 'ignored';
    /** Who opens the first round. Default: 1. */
    readonly firstPlayer: Player;
    /**
     * What happens when Black, who is the round's starter, plays one of renju's fouls: nothing, the move is refused, or it
     * loses. Fouls need a line of 5 and no gravity. Default: `'none'`.
     */
    readonly fouls: 'none' | 'refuse' | 'lose';
    /** Which game is played on the board. Default: `'standard'`. */
    readonly variant: (typeof VARIANTS)[number];
    /** With `'swap2'`, one player places the first pieces and the other picks a side. It needs a line of 5 and no gravity. */
    readonly opening: 'free' | 'swap2';
}
/** How to set up an in-a-row game, up to 100×100. Without a preset it takes `rows`, `cols` and `winLength`. */
type InARowOptions = {
    -readonly [Key in keyof InARowSettings]?: InARowSettings[Key];
} & {
    /** What the other options start from. */
    preset?: InARowPreset;
};
/** Options that are known to have Swap2. `Opening` is inferred from them. */
type Swap2Options<Opening = 'swap2'> = InARowOptions & {
    opening: 'swap2';
} & {
    opening: Opening;
};
/** What a set-up position needs beside its pieces. */
interface SetUpOptions {
    /** Who is to move. Default: the side that is one piece behind, or `firstPlayer` if the counts are equal. */
    turn?: Player;
    /** In ultimate tic-tac-toe, the small board to play in. Default: any. */
    activeBoard?: Move | null;
    /** In Connect6, the pieces left in this turn. Default: 1 if the counts are equal, as in play, and else 2. */
    piecesLeft?: number;
}
/** A point that Black may not play. */
interface ForbiddenMove extends Move {
    /** The foul. Where several apply, an overline comes first and a double three last. */
    readonly reason: 'double-three' | 'double-four' | 'overline';
}
/** The results of the rounds before the one on the board. */
interface Score {
    /** Rounds won by player 1 and by player 2. */
    readonly wins: readonly [number, number];
    /** Rounds drawn. */
    readonly draws: number;
}
/** What the players see. A cell holds the player whose piece is on it, or 0. */
interface InARowState extends Grid<0 | Player>, Timed {
    /** Who is to move. It passes on after the last move too. */
    readonly turn: Player;
    /** Who is Black: whoever opened this round, or took that side in a Swap2 opening. */
    readonly starter: Player;
    /** The number of pieces played in this round. Set-up pieces and passes do not count. */
    readonly moveCount: number;
    /** The piece placed last. */
    readonly lastMove: Move | null;
    /** Whether the last turn was a pass, so that another would draw. */
    readonly passed: boolean;
    /** Where the round stands. */
    readonly status: 'playing' | 'won' | 'draw';
    /** What ended the round. */
    readonly endReason: 'line' | 'full' | 'resigned' | 'foul' | 'passed' | 'repeated' | 'timeout' | 'abandoned' | 'agreed' | null;
    /** Who won the round. */
    readonly winner: Player | null;
    /** Every cell of every winning line, from the top left. In misère they are the loser's. */
    readonly winningCells: readonly Move[];
    /** It leaves out the round on the board, which can still be undone. */
    readonly score: Score;
    /** Whether `undo()` would succeed. */
    readonly canUndo: boolean;
    /** Whether `redo()` would succeed. */
    readonly canRedo: boolean;
    /** With vanishing pieces: the one that goes with this move. */
    readonly vanishing?: Move | null;
    /** In Connect6: the pieces left to place in this turn, or 0 after the end. */
    readonly piecesLeft?: number;
    /** In ultimate tic-tac-toe: who has won each small board, by row and column. 0 is one that is still open. */
    readonly boards?: readonly (readonly (0 | Player | 'draw')[])[];
    /** In ultimate tic-tac-toe: the row and column in `boards` to play in, or `null` for any that is open. */
    readonly activeBoard?: Move | null;
    /** Under Swap2: what the player to move has to do, or `null` once the sides are settled. */
    readonly openingPhase?: 'placing' | 'choosing' | null;
    /** Under Swap2: whose piece is placed next, which while `'placing'` need not be the mover's. */
    readonly nextPiece?: Player;
}
/** How well the computer plays: a child beats 1, from 2 up no immediate win or loss is missed, and 5 is its best. */
type Level = 1 | 2 | 3 | 4 | 5;
/** What ends a search. */
interface SearchOptions {
    /** Milliseconds from the call; `Infinity` for no limit. Default: a fixed budget of work, about a second's worth. */
    timeMs?: number;
    /** Stops the search, which then rejects with the signal's reason. */
    signal?: AbortSignal;
}
/** How the computer picks a move. */
interface BestMoveOptions extends SearchOptions {
    /** Milliseconds from the call. Default: a fixed budget of work, which without a `seed` ends after two seconds. */
    timeMs?: number;
    /** Default: 5. */
    level?: Level;
    /** With a seed and no `timeMs`, a position always gets the same move, on both builds. Default: a random one. */
    seed?: string | number;
}
/** What a search has proven, for the player to move. */
interface Solution {
    /** The result of perfect play, or `'unknown'` if the search ended first. */
    readonly outcome: 'win' | 'draw' | 'loss' | 'unknown';
    /**
     * Both sides' moves to the end when the winner hurries and the loser holds out.
     * `null` for a draw, and where only the outcome is proven.
     */
    readonly plies: number | null;
    /** A move that achieves the outcome. It is `null` also where only a pass or a swap does. */
    readonly move: Move | null;
}
/** What a legal move leads to, for the player who makes it. `plies` counts the move itself. */
interface Verdict extends Solution {
    /** The move that is judged. */
    readonly move: Move;
}
/** How much of a position to evaluate. */
interface EvaluateOptions extends SearchOptions {
    /** How many of the best moves to give; `Infinity` for all. They share the time. Default: 1. */
    lines?: number;
    /** Hears the evaluation each time that it changes. If it throws, the search ends and rejects with that error. */
    onProgress?: (evaluation: Evaluation) => void;
}
/** What a position is worth to the player to move. */
interface Evaluation extends Omit<Solution, 'move'> {
    /** 1 is a proven win, 0.5 even or drawn, and 0 a proven loss. An estimate is from 0.01 to 0.99. */
    readonly expectedScore: number;
    /** How many plies the search has looked ahead. */
    readonly depth: number;
    /** The best moves, best first. None is a foul, and a finished round has none. */
    readonly candidates: readonly Candidate[];
}
/** What a move is worth to the player who makes it. */
interface Candidate extends Verdict {
    /** As for a position. */
    readonly expectedScore: number;
    /** The move, and then the play that the search expects. */
    readonly line: readonly Move[];
}
/** How thoroughly to review a round. */
interface InARowReviewOptions {
    /** Milliseconds for each move. Default: about 100 ms worth of work, and in Connect Four whatever a proof takes. */
    timeMs?: number;
    /** Stops the review, which then rejects with the signal's reason. */
    signal?: AbortSignal;
    /**
     * Hears how many moves are judged: 0 at the start, and then from the last move back.
     * If it throws, the review ends and rejects with that error.
     */
    onProgress?: (progress: Progress) => void;
}
/** A move that was played, judged for the player who made it. */
interface InARowReviewedMove {
    readonly move: Move;
    readonly player: Player;
    /** The best move that was found, never a pass. It is `move` if none is better. */
    readonly best: Move;
    /** The expected score with the best move. */
    readonly before: number;
    /** The expected score with this move. */
    readonly after: number;
    /**
     * An inaccuracy gives away 0.1 or half of what was left, and a blunder 0.25, or 0.1 into a proven loss.
     * `'lost'` is for a player who was lost whatever they played: proven so, or estimated at 0.03 or less. With
     * only the estimate, a `hastened` move is an inaccuracy.
     */
    readonly verdict: 'best' | 'good' | 'inaccuracy' | 'blunder' | 'lost';
    /** True on the one move after which the round's loser never recovered. A round may have none. */
    readonly decisive: boolean;
    /** Whether a lost player threw away a much longer defence, which is `best`. */
    readonly hastened: boolean;
    /** Whether both scores are proven. Then a blunder is exactly a move that worsens the outcome. */
    readonly proven: boolean;
}

/** An `InARow` of either entry: the rules, with every move. */
declare abstract class AnyInARow extends Game<InARowState, InARowSettings> {
    /** An independent copy, with the history and score and without the subscribers. */
    abstract clone(): AnyInARow;
    /** With fouls, the player whom they bind: `state.starter`. Else `null`. */
    get black(): Player | null;
    /** Whether these rules have `pass()`. */
    get allowsPass(): boolean;
    /** Puts the next piece on a cell. Refusals: `OCCUPIED`, `FLOATING`, `FORBIDDEN`, `WRONG_BOARD`, `NOT_YOUR_TURN`, `GAME_OVER`. */
    play(row: number, col: number): MoveResult;
    /** Drops the next piece into a column of a board with gravity. Refusals: `COLUMN_FULL`, `NOT_YOUR_TURN`, `GAME_OVER`. */
    drop(col: number): MoveResult;
    /** Gives the turn away, in a game with fouls. Two passes in a row draw. Refusals: `WRONG_PHASE`, `NOT_YOUR_TURN`, `GAME_OVER`. */
    pass(): MoveResult;
    /** Under Swap2, takes Black while a choice is open. Refusals: `WRONG_PHASE`, `NOT_YOUR_TURN`, `GAME_OVER`. */
    swap(): MoveResult;
    /** Under Swap2, gives the first choice back, in order to place a white and a black piece. Refusals: as for `swap`. */
    defer(): MoveResult;
    /** Gives up the round, in or out of turn. It can be undone. Refusal: `GAME_OVER`. */
    resign(player: Player): MoveResult;
    /** Ends the round as a loss for `player`, with this `endReason`. It can be undone. Refusal: `GAME_OVER`. */
    forfeit(player: Player, reason: 'timeout' | 'abandoned'): MoveResult;
    /** Ends the round as a draw that both sides have agreed, in or out of turn. It can be undone. Refusal: `GAME_OVER`. */
    agreeDraw(): MoveResult;
    /** Starts this round again, from its set-up or from empty. It clears the history, and the score stays. */
    restart(): void;
    /** Scores the round if it has ended, and starts another with no history. By default the same player starts. */
    nextRound(options?: {
        firstPlayer?: Player;
    } | DomEvent): void;
    /** Starts over with the same options and set-up, and clears the history and score. */
    reset(): void;
    /** The moves that are possible now: by column with gravity, else from the top left. */
    legalMoves(): Move[];
    /** The points that are fouls for Black, whoever is to move, from the top left. None once the round is over. */
    forbiddenMoves(): ForbiddenMove[];
    /** The pieces played in this round, in order. */
    moves(): Move[];
    /** Whether a cell is in `state.winningCells`. */
    isWinningCell(row: number, col: number): boolean;
    /** Each winning line from end to end, starting at its top, or at its left if it is level. */
    winningLines(): Move[][];
    /** A move to a cell as `notation()` writes it: `'h8'`, or with gravity the column from 1. */
    cellName(row: number, col: number): string;
    /** The moves, passes and choices of this round, as `fromMoves` reads them. It leaves out a set-up. */
    notation(): string;
}

/** A replay of an in-a-row game. Its reading methods tell of the position on show, as a game's do. */
declare class InARowReplay extends Replay<InARowState, InARowSettings> {
    readonly moves: AnyInARow['moves'];
    readonly legalMoves: AnyInARow['legalMoves'];
    readonly forbiddenMoves: AnyInARow['forbiddenMoves'];
    readonly winningLines: AnyInARow['winningLines'];
    readonly isWinningCell: AnyInARow['isWinningCell'];
    readonly cellName: AnyInARow['cellName'];
}

/** The first test is for `any`, which is what `instanceof` gives: no string passes it. */
type ChoiceIn<Opening> = [Opening] extends [0] ? never : Opening extends 'swap2' ? OpeningChoice : never;
/**
 * Tic-tac-toe, four in a row, Connect Four, gomoku, renju, or any other game in which a line of pieces wins.
 *
 * @example
 * const game = new InARow('connect-four')
 * game.drop(3)
 * game.state.turn // 2
 */
declare class InARow<Opening extends string = never> extends AnyInARow {
    /** Starts a game with a Swap2 opening, whose `bestMove` may give a choice. */
    constructor(options: Swap2Options<Opening>);
    /** Starts a game from a preset or from options. */
    constructor(options: InARowPreset | InARowOptions);
    /**
     * Compiles this game's WebAssembly without blocking the page. `search: true` also fetches the standard games' search now,
     * `search: 'gomoku'` its weights for five in a row as well, and `search: 'variants'` that of the variants instead.
     */
    static init(options?: (InitOptions & {
        search?: boolean | 'gomoku' | 'variants';
    }) | DomEvent): Promise<void>;
    /** Under Swap2, the moves may hold `swap` and `defer`. */
    static fromMoves<Opening extends string = never>(options: Swap2Options<Opening>, moves: string): InARow<Opening>;
    /** Starts a game and plays these moves: `'4453'` (columns from 1) with gravity, else `'h8 i9'` (a1 is bottom left). */
    static fromMoves(options: InARowPreset | InARowOptions, moves: string): InARow;
    /**
     * Starts a game from a position: a diagram as `ascii()` draws it, or cells as in `state.cells`. Its pieces are no
     * moves, and every round starts from them. Throws `INVALID_BOARD` if a piece floats or both sides have a line.
     */
    static fromBoard(options: InARowPreset | InARowOptions, board: string | InARowState['cells'], setUp?: SetUpOptions): InARow;
    /** Restores a game from `save()`, as text or parsed, on either build. */
    static load(saved: string | object): InARow;
    /** Shows a `recording()`, as text or parsed, from its beginning. Throws `INVALID_SAVE` if it breaks the rules. */
    static replay(recording: Recording | string): InARowReplay;
    /**
     * Plays a `recording()` under the `expected` options, or from where a game's round began, as for a set-up. It trusts
     * nothing in the recording but its times, and only a fault in `expected` throws.
     */
    static verify(recording: unknown, expected: InARowPreset | InARowOptions | AnyInARow): Verification<InARowState['status'], Pick<InARowState, 'winner' | 'endReason'>>;
    /** The `score` of a state, a room's too, with its own round counted once that has ended. */
    static totalScore(state: Pick<InARowState, 'score' | 'status' | 'winner'>): Score;
    clone(): InARow<Opening>;
    /**
     * The computer's move for the position at the call. It plays nothing. `null` if the round is over, or, with fouls,
     * if the computer passes. Under Swap2 it may be a choice, which the type shows if the options did.
     */
    bestMove(options?: BestMoveOptions | DomEvent): Promise<Move | ChoiceIn<Opening> | null>;
    /** What perfect play gives the player to move, as far as it can be proven in time. */
    solve(options?: SearchOptions | DomEvent): Promise<Solution>;
    /** A verdict on every legal move, in the order of `legalMoves()`. */
    analyze(options?: SearchOptions | DomEvent): Promise<Verdict[]>;
    /** A score for the player to move, and the best moves with their lines: proven where possible, and else estimated. */
    evaluate(options?: EvaluateOptions | DomEvent): Promise<Evaluation>;
    /** A verdict on each of `moves()`, with the move that would have been best. */
    review(options?: InARowReviewOptions | DomEvent): Promise<InARowReviewedMove[]>;
}

/** Does what `InARow.init` and `Minesweeper.init` do, and so puts both games in the page. */
declare function init(options?: InitOptions | DomEvent): Promise<void>;

/** A reveal or a chord, judged from what the player saw before it. */
interface MinesweeperReviewedMove extends Move {
    /** A chord is played on an open number, and opens the cells around it. */
    readonly action: 'reveal' | 'chord';
    /** A guess is needless if some cell was proven safe, and forced if none was. */
    readonly verdict: 'certain' | 'forced-guess' | 'needless-guess';
    /** The chance that the move would open a mine; for a chord, in any of its cells. */
    readonly mineProbability: number;
    /** The move itself if it was certain, the nearest safe cell if it was needless, and else the solver's guess. */
    readonly best: Move;
    /** The chance of a mine at `best`. A forced guess was a poor one if this is well below `mineProbability`. */
    readonly bestProbability: number;
    /** `false` past the bound on work, where the chance is an estimate and a proof may have been missed. */
    readonly exact: boolean;
    /** The mine that the move opened; of several, the first in reading order. */
    readonly exploded: Move | null;
    /** The flags that a chord relied on, and that had no mine under them. */
    readonly wrongFlags: readonly Move[];
}
/** How to follow or end a review. */
interface MinesweeperReviewOptions {
    /** Stops the review, which then rejects with the signal's reason. */
    signal?: AbortSignal;
    /** Hears how many moves are judged, at most a hundred times. */
    onProgress?: (progress: Progress) => void;
}

/** 9×9 with 10 mines, 16×16 with 40, or 16×30 with 99. */
type MinesweeperPreset = 'beginner' | 'intermediate' | 'expert';
/**
 * What the first reveal is promised.
 *
 * - `any`: nothing. The mines are laid at once.
 * - `safe`: no mine under it.
 * - `opening`: no mine under or beside it, or only `safe` where the mines would not fit.
 */
type FirstClick = 'any' | 'safe' | 'opening';
/** The options in force in a game of Minesweeper. */
interface MinesweeperSettings extends Size, RecordSetting {
    /** From 0 to one less than the number of cells. */
    readonly mines: number;
    /** What the first reveal is promised. Default: `'opening'`. */
    readonly firstClick: FirstClick;
    /** Whether a cell with no mine beside it opens its neighbours. Default: `true`. */
    readonly flood: boolean;
    /** Whether logic alone can finish the board from the first reveal. Default: `false`. */
    readonly noGuess: boolean;
    /** `open`: every safe cell is open. `open-and-flag`: every mine is flagged too. Default: `'open'`. */
    readonly win: 'open' | 'open-and-flag';
    /** What a flag stops. `protect`: a reveal and a flood. `soft`: only a reveal. `mark`: neither. Default: `'protect'`. */
    readonly flags: 'protect' | 'soft' | 'mark';
    /** Lays the mines at once, as a first reveal of this cell would, and opens nothing. */
    readonly start?: Move;
}
/** How to set up a game of Minesweeper, with up to 4,194,304 cells. What is left out comes from the preset. */
type MinesweeperOptions = {
    -readonly [Key in keyof MinesweeperSettings]?: MinesweeperSettings[Key];
} & {
    /** Default: `'beginner'`. */
    preset?: MinesweeperPreset;
    /** With the options and the first reveal, it decides the mines. `42` equals `'42'`. Default: a secure random one. */
    seed?: string | number;
};
/** The options that count on given mines. */
type MinesweeperBoardOptions = Pick<MinesweeperOptions, 'flood' | 'win' | 'flags' | 'record'>;
/** Text (a line per row, `*` a mine, `.` or a digit a safe cell), the bytes of an MBF file, or a list. */
type MinesweeperBoard = string | Uint8Array | ArrayBuffer | MineList;
/** What a player can leave on a closed cell. */
type Mark = 'flag' | 'question' | 'none';
/** A board given by its mines. */
interface MineList extends Size {
    /** The flat index of each mine. */
    readonly mineIndexes: readonly number[];
}
/** How a cell looks. Equal cells are one shared object. */
interface Cell {
    /** `mine`, `exploded` and `wrong-flag` appear only after a loss. */
    readonly kind: 'hidden' | 'flagged' | 'open' | 'mine' | 'exploded' | 'wrong-flag';
    /** The number of mines around an open cell; 0 for every other. */
    readonly adjacent: number;
    /** Set on a `hidden` cell with a question mark, which protects nothing. */
    readonly questioned?: true;
}
/** What the player sees. Until the game ends, it tells nothing about hidden cells. */
interface MinesweeperState extends Grid<Cell>, Timed {
    /** The number of mines on the board. */
    readonly mines: number;
    /** Mines less flags, which may be negative. */
    readonly minesLeft: number;
    /** `ready` until a cell is open. */
    readonly status: 'ready' | 'playing' | 'won' | 'lost';
    /** The cell that the mines were laid around. While `status` is `ready`, any reveal opens this one. */
    readonly startCell: Move | null;
    /** Whether `undo()` would succeed. */
    readonly canUndo: boolean;
    /** Whether `redo()` would succeed. */
    readonly canRedo: boolean;
}
/** The figures of a finished game. */
interface MinesweeperStats {
    /** 3BV, the fewest reveals that clear the board: one for each opening, and one for each number that borders none. */
    readonly bbbv: number;
    /** The part of the 3BV that the player opened. */
    readonly bbbvSolved: number;
    /** Connected areas of cells with no mine beside them. */
    readonly openings: number;
    /** Reveals, marks and chords, without those refused or undone. */
    readonly clicks: number;
}

/** A `Minesweeper` of either entry: the rules, with every move. */
declare abstract class AnyMinesweeper extends Game<MinesweeperState, MinesweeperSettings> {
    /** An independent copy, with the history and without the subscribers. */
    abstract clone(): AnyMinesweeper;
    /**
     * Opens a cell, and floods from it if no mine is beside it. While nothing is open and `state.startCell` is set, it
     * opens that cell instead, flagged or not. Refusals: `REVEALED`, `FLAGGED`, `GAME_OVER`, `NO_GUESS_FAILED`.
     */
    reveal(row: number, col: number): MoveResult;
    /** Removes a flag, or sets one in place of any question mark. Refusals: `REVEALED`, `GAME_OVER`. */
    toggleFlag(row: number, col: number): MoveResult;
    /** Opens the other neighbours of a number that has that many flags around it. Refusals: `CANNOT_CHORD`, `GAME_OVER`. */
    chord(row: number, col: number): MoveResult;
    /** Gives a closed cell a mark. If it has that one, nothing changes. Refusals: `REVEALED`, `GAME_OVER`. */
    setMark(row: number, col: number, mark: Mark): MoveResult;
    /** Goes from no mark to a flag, to a question mark, and back to none. Refusals: `REVEALED`, `GAME_OVER`. */
    cycleMark(row: number, col: number): MoveResult;
    /** Flags the neighbours of a number that has exactly that many closed ones. Refusals: `CANNOT_CHORD`, `GAME_OVER`. */
    flagChord(row: number, col: number): MoveResult;
    /** The up to eight cells that touch a cell, from the top left. */
    neighbours(row: number, col: number): Move[];
    /**
     * Starts a new board with the same options: from this seed, from one that follows from a seed that was given before,
     * or else from a secure random one. After `fromBoard` the mines stay, unless a seed is given. Where they are sure to
     * stay, a recording notes a `restart`.
     */
    reset(options?: {
        seed?: string | number;
    } | DomEvent): void;
    /** Starts again on the same mines, with no history. */
    restart(): void;
    /** This board's seed, which is a secret; `null` after `fromBoard`. */
    get seed(): string | null;
    /** The cell that the mines were laid around, if any. With `options` and `seed` it gives this board again. */
    get startCell(): Move | null;
    /** The secret, by flat index: -1 for a mine, else the number of mines around the cell. `null` until they are laid. */
    layout(): Int8Array | null;
    /** 3BV and other figures; `null` until the game ends, as they tell about hidden cells. */
    stats(): MinesweeperStats | null;
}

/** The chance of a mine in each cell. */
interface Probabilities {
    /** By flat index; 0 for an open cell. A value is exactly 0 or 1 only where that is proven. */
    readonly values: Float64Array;
    /** `false` if the position was past the bound on work, so that some values are estimates. */
    readonly exact: boolean;
}
/** The reasoning behind a hint. `explainHint`, from `gridplay/boards`, puts it into words. */
interface HintReason {
    /**
     * "The number" is the first of `numbers`, which then touches the cell.
     *
     * - `start`: the first cell is promised to be safe.
     * - `guess`: nothing is certain.
     * - `satisfied`: the number has all its mines, which are `mines`.
     * - `crowded`: the number has only as many closed neighbours as it needs mines.
     * - `overlap`: the second number limits the mines on the cells that it shares with the number.
     * - `chain`: several other numbers limit them.
     * - `contradiction`: the opposite would break the numbers.
     * - `mine-count`: it takes `total`.
     */
    readonly kind: 'start' | 'guess' | 'satisfied' | 'crowded' | 'overlap' | 'chain' | 'contradiction' | 'mine-count';
    /** The cells of `because`, each with the number that it shows. */
    readonly numbers: (Move & {
        readonly adjacent: number;
    })[];
    /** Those of the hint's `mines` that the reasoning counts. */
    readonly mines: number[];
    /** The number of mines on the board. */
    readonly total: number;
}
/** A move that the rules allow, and why to make it. */
interface Hint extends Move {
    /** `unflag` means that the cell to open has a flag on it. */
    readonly action: 'reveal' | 'flag' | 'unflag';
    /** Whether the move cannot be wrong. If not, it is the best guess. */
    readonly certain: boolean;
    /** The chance of a mine in the cell. */
    readonly mineProbability: number;
    /** The flat indexes of the open cells that force a certain move, in ascending order. */
    readonly because: number[];
    /** Whether the move also follows from the number of mines left. `because` may then be empty. */
    readonly usesMineCount: boolean;
    /** The flat indexes of the closed cells, flagged or not, that the same reasons show to be mines, in ascending order. */
    readonly mines: number[];
    /** The kind of reasoning, and the numbers that it rests on. */
    readonly reason: HintReason;
}

/**
 * A game of Minesweeper.
 *
 * @example
 * const game = new Minesweeper('expert')
 * game.reveal(3, 3)
 * game.state.cells[3][3] // { kind: 'open', adjacent: 0 }
 */
declare class Minesweeper extends AnyMinesweeper {
    /** Starts a game from a preset or from options. By default it is a beginner's game. */
    constructor(options?: MinesweeperPreset | MinesweeperOptions);
    /** Compiles this game's WebAssembly without blocking the page. */
    static init(options?: InitOptions | DomEvent): Promise<void>;
    /** Starts a game on given mines. The first reveal may lose. */
    static fromBoard(board: MinesweeperBoard, options?: MinesweeperBoardOptions): Minesweeper;
    /** Restores a game from `save()`, as text or parsed, on either build. */
    static load(saved: string | object): Minesweeper;
    /** Shows a `recording()`, as text or parsed, from its beginning. Throws `INVALID_SAVE` if it breaks the rules. */
    static replay(recording: Recording | string): Replay<MinesweeperState, MinesweeperSettings>;
    /**
     * Plays a `recording()` on the `expected` board: that of options with a seed, or of a game, as from `fromBoard`. It
     * trusts nothing in the recording but its times, and only a fault in `expected` throws.
     */
    static verify(recording: unknown, expected: MinesweeperOptions | AnyMinesweeper): Verification<MinesweeperState['status']>;
    /**
     * The chance of a mine in each cell of a position from elsewhere: an optional first line such as `30x16x99`, then a
     * line per row of `0`–`8`, `H` (hidden), `F` (flagged), `Q` (questioned) and `M` or `?` (a known mine). `mines` counts
     * all, known ones too. With no count in either place, one cell in five is taken to be a mine. Throws
     * `INVALID_BOARD` if no layout fits.
     */
    static probabilitiesOf(position: string, mines?: number): Probabilities;
    clone(): Minesweeper;
    /**
     * Lays the mines that a first reveal of this cell would, off the calling thread, and opens nothing. Mines that are
     * laid stay. Refusals: `FLAGGED`, `NO_GUESS_FAILED`, and `GAME_OVER` if `reset()` has begun another board meanwhile.
     */
    layMines(row: number, col: number, options?: {
        signal?: AbortSignal;
    }): Promise<MoveResult>;
    /** The mines as text for `fromBoard`. Throws `INVALID_BOARD` until they are laid. */
    exportBoard(format: 'text'): string;
    /** The mines as an MBF file, which holds up to 255×255. Throws `INVALID_BOARD` until they are laid. */
    exportBoard(format: 'mbf'): Uint8Array;
    /** The mines as text or as an MBF file. Throws `INVALID_BOARD` until they are laid. */
    exportBoard(format: 'text' | 'mbf'): string | Uint8Array;
    /** The chance of a mine in each cell, given what is open and the number of mines. Flags are not trusted. */
    probabilities(): Probabilities;
    /** A certain move with its reasons if there is one, else the best guess. `null` once the game has ended. */
    hint(): Hint | null;
    /** Plays on to the end, seeing only what a player sees. Each of its moves is a step for `undo`. */
    autoplay(): 'won' | 'lost';
    /** A verdict on each reveal and chord that is not undone, worked out off the calling thread. It changes nothing. */
    review(options?: MinesweeperReviewOptions | DomEvent): Promise<MinesweeperReviewedMove[]>;
}

/** A computer player's side, and how `bestMove` searches for it. */
interface ComputerOptions extends Omit<BestMoveOptions, 'signal'> {
    /** The side that it plays. */
    player: Player;
    /** The least time that a move takes, so that a person can follow the game. Default: 0. */
    delayMs?: number;
}
/** What a computer player is doing. */
interface ComputerState {
    /** True from the moment that the computer is to move until it has moved. */
    readonly thinking: boolean;
    /** Why the computer could not move in this position; else `null`. With `UNAVAILABLE` it keeps trying. */
    readonly error: Error | null;
}
/**
 * Plays one side of a game of either entry whenever that side is to move, until `stop()`. Meanwhile the game refuses anyone else's move
 * for that side with `NOT_YOUR_TURN`. It works in Vue as the games do.
 *
 * @example
 * const game = new InARow('connect-four')
 * const computer = new ComputerPlayer(game, { player: 2, level: 3 })
 * game.drop(3)
 * computer.state.thinking // true
 */
declare class ComputerPlayer extends Observable<ComputerState> {
    /** Takes a side. If that side is to move, it starts to think. */
    constructor(game: AnyInARow, options: ComputerOptions);
    /** Whether the person has had a turn to go back to. The game's own `canUndo` counts the computer's opening too. */
    get canUndo(): boolean;
    /** Goes back to the start of the person's previous turn, or is refused with `NOTHING_TO_UNDO` if they have had none. */
    undo(): MoveResult;
    /** Goes forward to the person's next turn. */
    redo(): MoveResult;
    /** Aborts its search, frees its side and leaves the game for good. */
    stop(): void;
}

/** Which build runs the games. */
declare function backend(): 'native' | 'wasm';

/** The part of a Pinia store that is used here. */
interface Store {
    readonly $id: string;
    readonly $state: object;
    $hydrate?(): void;
}

/** `InARow` or `Minesweeper`. */
interface GameClass {
    /** Restores a game from its save. */
    load(saved: string): {
        save(): string;
    };
}
/** JSON that keeps games whole, in the shapes that Pinia's, Vuex's and VueUse's storage plugins take. */
interface Serializer {
    /** As `JSON.stringify`, but each game is written as its save, which holds its secrets. */
    serialize(value: unknown): string;
    /** As `JSON.parse`, but each save is a game again. Throws `INVALID_SAVE` for text that cannot be read. */
    deserialize<Value = unknown>(text: string): Value;
}
/**
 * JSON for any value that holds games of these classes, at any depth, reactive or not.
 * For Pinia, `persistGames` has it built in.
 *
 * @example
 * const { serialize, deserialize } = createSerializer(InARow)
 * deserialize(serialize({ game: new InARow('gomoku') }))
 */
declare function createSerializer(...classes: GameClass[]): Serializer;

/** `localStorage`, or anything with these two of its methods. */
interface TextStorage {
    getItem(key: string): string | null;
    setItem(key: string, text: string): void;
}

/** Options for pinia-plugin-persistedstate. Spread them to add others, such as `key` or `pick`. */
interface GamePersistence {
    serializer: Serializer;
    /** The page's `localStorage`, in which the store follows other tabs. On a server it is empty. */
    storage: TextStorage;
    /** Tells the guard which store is being read. A hook that replaces it must call it. */
    beforeHydrate(context: {
        store: Store;
    }): void;
}
/**
 * Keeps a Pinia store with games of these classes across reloads, through pinia-plugin-persistedstate. Where stored
 * data would replace a game by anything else, the store keeps its fresh one, and the console says why.
 *
 * @example
 * defineStore('play', { state: () => ({ game: new InARow('gomoku') }), persist: persistGames(InARow) })
 */
declare function persistGames(...classes: GameClass[]): GamePersistence;

export { AnyInARow, AnyMinesweeper, ComputerPlayer, GameError, InARow, InARowReplay, Minesweeper, Replay, backend, createSerializer, init, persistGames };
export type { Attempt, BestMoveOptions, Candidate, Cell, ComputerOptions, ComputerState, DomEvent, EvaluateOptions, Evaluation, FirstClick, ForbiddenMove, GameClass, GameErrorCode, GamePersistence, Grid, Hint, HintReason, InARowOptions, InARowPreset, InARowReviewOptions, InARowReviewedMove, InARowSettings, InARowState, InitOptions, Level, Mark, MineList, MinesweeperBoard, MinesweeperBoardOptions, MinesweeperOptions, MinesweeperPreset, MinesweeperReviewOptions, MinesweeperReviewedMove, MinesweeperSettings, MinesweeperState, MinesweeperStats, Move, MoveResult, OpeningChoice, Player, Probabilities, Progress, RecordSetting, Recording, Refusal, Score, SearchOptions, Serializer, SetUpOptions, Size, Solution, Step, Swap2Options, Timed, Verdict, Verification };
