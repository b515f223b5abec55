/** What a server allows. Each is a positive integer. */
export interface Limits {
  /** Cells on a board. */
  cells: number
  /** Cells on a `noGuess` board. */
  noGuessCells: number
  /** Moves in one game, undone ones included. */
  movesPerGame: number
  /** Requests a second on one connection, with a burst of twice as many. Large ones count for more. */
  messagesPerSecond: number
  /** Rooms in all, of which deserted ones give way to new ones. Servers that share a Redis count them together. */
  rooms: number
  /** Rooms that one connection may be in at once. */
  roomsPerConnection: number
  /** Rooms that one address may create in an hour, on each server. */
  newRoomsPerHour: number
  /** Open connections from one address, on each server. */
  connectionsPerAddress: number
  /** A room in which nothing has happened for this many milliseconds is deleted. */
  idleMs: number
  /** A player who has been away for this many milliseconds can have the game claimed by the opponent. */
  graceMs: number
  /** In a quick match or a listed room with no clock, a turn that takes longer than this can be claimed. */
  turnMs: number
  /** Searches that the computer players of one server run at once. Each takes a core. */
  computerSearches: number
  /** The longest that a computer player thinks about a move. It takes less while others wait for their turn. */
  computerMoveMs: number
  /** A call of `onGameEnd` that has not returned after this many milliseconds has failed. */
  gameEndMs: number
  /** While the results that wait for `onGameEnd` take this many bytes, no game can begin. */
  backlogBytes: number
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  cells: 10_000,
  noGuessCells: 2_500,
  movesPerGame: 20_000,
  messagesPerSecond: 50,
  rooms: 10_000,
  roomsPerConnection: 20,
  newRoomsPerHour: 200,
  connectionsPerAddress: 100,
  idleMs: 6 * 60 * 60 * 1000,
  graceMs: 60_000,
  turnMs: 180_000,
  computerSearches: 1,
  computerMoveMs: 1000,
  gameEndMs: 60_000,
  backlogBytes: 100_000_000,
}
