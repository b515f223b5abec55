/** What `projects/shared/play.mjs` returns when all is well. */
export const played = (backend) => ({ backend, minesweeper: 'won', connectFour: { winner: 1, moveCount: 7 } })

/** What its `searchThroughOutage` returns. */
export const AFTER_OUTAGE = ['UNAVAILABLE', 'UNAVAILABLE', 'draw', 'UNAVAILABLE', 'UNAVAILABLE', 'win']
