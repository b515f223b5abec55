// Builds an in-a-row game's state from what the engine tells.
import { toMove } from '../../core/cells'
import { deepFreeze } from '../../core/freeze'
import type { Look } from '../../core/held-game'
import type { Grid, Move } from '../../core/types'
import { fromValue } from '../../runtime/binding'
import type { InARowState } from './types'

/** The engine's part of the state, which names cells by flat index. */
export interface Summary extends Omit<InARowState, keyof Grid | 'paused' | 'lastMove' | 'winningCells'> {
  lastMove: number | null
  lines: number[][]
  /** What the variant and the opening add, ready for the state. */
  added?: object
}

const NO_CELLS: readonly Move[] = Object.freeze([])

/** In ascending order, as one line has them already. */
const cellsOf = (lines: number[][]): number[] =>
  lines[1] ? [...new Set(lines.flat())].sort((a, b) => a - b) : lines[0]!

export const LOOK: Look<InARowState> = {
  palette: [0, 1, 2],
  stepKinds: ['play', 'pass', 'resign', 'forfeit', 'agreeDraw', 'swap', 'defer'],
  // Field by field, which is several times cheaper than merging: a server does this for every move.
  describe({ rows, cols, cells, paused }, answer) {
    const summary = fromValue<Summary>(answer)
    const { lastMove, lines, score, added } = summary
    Object.freeze(score.wins)
    const state = {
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
      winningCells: lines[0] ? Object.freeze(cellsOf(lines).map((cell) => toMove(cell, cols))) : NO_CELLS,
      score: Object.freeze(score),
      canUndo: summary.canUndo,
      canRedo: summary.canRedo,
    }
    return added ? { ...state, ...deepFreeze(added) } : state
  },
}
