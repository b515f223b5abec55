// What an in-a-row board draws beside its cells.
import type { InARowState, Move, Size } from 'gridplay/rules'
import { h, type VNode } from 'vue'
import type { Names } from '../core/names'
import { isSameCell } from '../vue/input/games'
import { flag } from './frame'
import type { Look } from './look'

/** Whether a small board of ultimate tic-tac-toe is one to play in. */
export const isInPlay = ({ status, boards, activeBoard }: InARowState, small: Move): boolean =>
  status === 'playing' && (activeBoard ? isSameCell(activeBoard, small) : !boards![small.row]![small.col])

/** The small boards, each with the piece of whoever has won it. */
export function renderBoards(state: InARowState, { skin, sideOf }: Look): VNode {
  const renderBoard = (owner: number | 'draw', row: number, col: number) =>
    h('div', { 'data-owner': owner || undefined, 'data-active': flag(isInPlay(state, { row, col })) }, [
      Number(owner) > 0 && h('i', { class: 'gp-piece', 'data-skin': skin, 'data-side': sideOf(owner as number) }),
    ])
  const boards = state.boards!.flatMap((line, row) => line.map((owner, col) => renderBoard(owner, row, col)))
  return h('div', { class: 'gp-boards' }, boards)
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
