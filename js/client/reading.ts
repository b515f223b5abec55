// A game's reading methods, from what the server has told of its position. No rule is applied here.
import type { InARowState, Move } from 'gridplay'
import { integer } from '../core/arguments'
import { toMove } from '../core/cells'
import { GameError } from '../core/error'
import type { Replica } from './replica'

function stateOf({ game, state }: Replica, method: string): InARowState {
  if (game === 'in-a-row') return state as InARowState
  throw new GameError('INVALID_ARGUMENT', `${method} is not a method of ${game}`)
}

const toMoves = ({ cols }: InARowState, cells: readonly number[] = []): Move[] =>
  cells.map((cell) => toMove(cell, cols))

function checkCell({ rows, cols }: InARowState, row: number, col: number): void {
  const parts = [['row', integer('row', row), rows] as const, ['col', integer('col', col), cols] as const]
  for (const [name, value, length] of parts) {
    if (value < 0 || value >= length) {
      throw new GameError('OUT_OF_BOUNDS', `${name} must be from 0 to ${length - 1}, got ${value}`)
    }
  }
}

export const moves = (replica: Replica): Move[] => toMoves(stateOf(replica, 'moves'), replica.moves)

export function legalMoves(replica: Replica): Move[] {
  const [state, { legal, barred }] = [stateOf(replica, 'legalMoves'), replica.table]
  if (state.status !== 'playing' || legal) return toMoves(state, legal)
  const isBarred = new Set(barred)
  const free = state.cells.flat().flatMap((piece, cell) => (piece || isBarred.has(cell) ? [] : [cell]))
  return toMoves(state, free)
}

export function winningLines(replica: Replica): Move[][] {
  const state = stateOf(replica, 'winningLines')
  return (replica.table.lines ?? []).map((line) => toMoves(state, line))
}

export function isWinningCell(replica: Replica, row: number, col: number): boolean {
  const state = stateOf(replica, 'isWinningCell')
  checkCell(state, row, col)
  return state.winningCells.some((cell) => cell.row === row && cell.col === col)
}

export function cellName(replica: Replica, row: number, col: number): string {
  checkCell(stateOf(replica, 'cellName'), row, col)
  return replica.names!.cols[col]! + replica.names!.rows[row]!
}
