// Builds an in-a-row game's state from what the engine tells.
import { toMove } from '../../core/cells'
import { deepFreeze } from '../../core/freeze'
import type { Look } from '../../core/held-game'
import type { Grid, Move } from '../../core/types'
import { fromValue } from '../../runtime/binding'
import type { InARowState } from './types'

/** The engine's part of the state, which names cells by flat index. */
interface Summary extends Omit<InARowState, keyof Grid | 'paused' | 'lastMove' | 'winningCells'> {
  lastMove: number | null
  winningCells: number[]
  /** What the variant and the opening add, ready for the state. */
  added: object
}

const NO_CELLS: readonly Move[] = Object.freeze([])

export const LOOK: Look<InARowState> = {
  palette: [0, 1, 2],
  stepKinds: ['play', 'pass', 'resign', 'forfeit', 'agreeDraw', 'swap', 'defer'],
  // Field by field, which is several times cheaper than merging: a server does this for every move.
  describe({ rows, cols, cells, paused }, answer) {
    const summary = fromValue<Summary>(answer)
    const { lastMove, winningCells, score } = summary
    return {
      rows,
      cols,
      cells,
      paused,
      turn: summary.turn,
      starter: summary.starter,
      moveCount: summary.moveCount,
      lastMove: lastMove === null ? null : toMove(lastMove, cols),
      passed: summary.passed,
      status: summary.status,
      endReason: summary.endReason,
      winner: summary.winner,
      winningCells:
        winningCells.length === 0 ? NO_CELLS : Object.freeze(winningCells.map((cell) => toMove(cell, cols))),
      score: deepFreeze(score),
      canUndo: summary.canUndo,
      canRedo: summary.canRedo,
      ...deepFreeze(summary.added),
    }
  },
}
