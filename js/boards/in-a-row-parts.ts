// What an in-a-row board draws beside its cells.
import type { InARowState, Move, Size } from 'gridplay/rules'
import { h, type VNode } from 'vue'
import type { Names } from '../core/names'
import { isSameCell } from '../vue/input/games'
import { flag } from './frame'
import type { Look } from './look'

/** The small boards of ultimate tic-tac-toe, each with the piece of whoever has won it. At the end, the winning ones are lit. */
export function renderBoards(
  { boards, activeBoard, status, winningCells }: InARowState,
  { skin, sideOf, sideName }: Look,
): VNode {
  const renderBoard = (owner: number | 'draw', row: number, col: number) => {
    const isInPlay = activeBoard ? isSameCell(activeBoard, { row, col }) : !owner
    const hasWon = winningCells.some((cell) => ((cell.row / 3) | 0) === row && ((cell.col / 3) | 0) === col)
    const isActive = status === 'playing' ? isInPlay : hasWon
    const piece =
      owner &&
      owner !== 'draw' &&
      h('i', {
        class: 'gp-piece',
        role: 'img',
        'aria-label': sideName(owner),
        'data-skin': skin,
        'data-side': sideOf(owner),
      })
    return h('div', { 'data-closed': flag(owner), 'data-active': flag(isActive) }, [piece || null])
  }
  return h(
    'div',
    { class: 'gp-boards' },
    boards!.map((line, row) => line.map((owner, col) => renderBoard(owner, row, col))),
  )
}

export function renderLines(lines: readonly (readonly Move[])[], { rows, cols }: Size): VNode {
  const d = lines.map((line) => `M${line.map(({ row, col }) => `${col + 0.5} ${row + 0.5}`).join('L')}`).join('')
  const stroke = () => h('path', { d, pathLength: 1 })
  return h('svg', { class: 'gp-lines', viewBox: `0 0 ${cols} ${rows}`, 'aria-hidden': true }, [stroke(), stroke()])
}

/** The names are drawn by the style sheet, as no text of the page: each cell's name says the same. */
export function renderRulers({ cols, rows }: Names): VNode[] {
  return Object.entries({ files: cols, ranks: rows.filter(Boolean) }).map(([side, list]) =>
    h(
      'div',
      { class: `gp-${side}`, 'aria-hidden': true },
      list.map((name) => h('span', { 'data-name': name })),
    ),
  )
}
