/** What `projects/shared/play.mjs` returns when all is well. */
export const played = (backend) => ({ backend, minesweeper: 'won', connectFour: { winner: 1, moveCount: 7 } })

/** What `playRules` in `projects/shared/play-rules.mjs` returns. */
export const playedRules = (backend) => ({ ...played(backend), reply: { row: 0, col: 2 } })

/** What `play.mjs`'s `searchThroughOutage` returns. */
export const AFTER_OUTAGE = ['UNAVAILABLE', 'UNAVAILABLE', 'draw', 'UNAVAILABLE', 'UNAVAILABLE', 'win']

/** A preset, its moves so far, and the one reply that does not lose at once. None is a win, which needs no search. */
export const FORCED_REPLIES = [
  ['tic-tac-toe', 'a3 b2 b3', { row: 0, col: 2 }],
  ['connect-four', '41424', { row: 2, col: 3 }],
  ['gomoku', 'h8 g8 i8 a1 j8 a15 k8', { row: 7, col: 11 }],
]
