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
export type GameErrorCode =
  | 'INVALID_ARGUMENT'
  | 'OUT_OF_BOUNDS'
  | 'TOO_LARGE'
  | 'INVALID_BOARD'
  | 'INVALID_SAVE'
  | 'DISPOSED'
  | 'NO_GUESS_FAILED'
  | 'ROOM_NOT_FOUND'
  | 'UNAVAILABLE'
  | 'RATE_LIMITED'
  | 'UNAUTHORIZED'

const BRAND = Symbol.for('gridplay.GameError')

/** A mistake in the calling code or its input. The game is unchanged. A move that the rules refuse is no error. */
export class GameError extends Error {
  /** The kind of mistake. The message names the argument, its value and what is allowed. */
  readonly code: GameErrorCode

  constructor(code: GameErrorCode, message: string) {
    super(message)
    this.name = 'GameError'
    this.code = code
    Object.defineProperty(this, BRAND, { value: true })
  }

  /** @internal Several entry points bundle this class, and each must know the others' errors. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== GameError) return Function.prototype[Symbol.hasInstance].call(this, value)
    return typeof value === 'object' && value !== null && BRAND in value
  }
}

/** Rust's errors are plain ones with the engine's code. Any other error stays as it is. */
export function fromEngine(error: unknown): unknown {
  const { code, message } = error as { code?: unknown; message: string }
  // The statuses of Node-API itself are in camel case.
  const isCoded = typeof code === 'string' && /^(?!ERR_)[A-Z_]+$/.test(code) && !(error instanceof GameError)
  return isCoded ? new GameError(code as GameErrorCode, message) : error
}

/** Runs a call into Rust. */
export function callEngine<T>(call: () => T): T {
  try {
    return call()
  } catch (error) {
    throw fromEngine(error)
  }
}
