// What an in-a-row board draws beside its cells.
import type { Move, Size } from 'gridplay/rules'
import { h, type VNode } from 'vue'
import type { InARowSource } from '../vue/input/games'

export function renderLines(lines: readonly (readonly Move[])[], { rows, cols }: Size): VNode {
  const d = lines.map((line) => `M${line.map(({ row, col }) => `${col + 0.5} ${row + 0.5}`).join('L')}`).join('')
  const stroke = () => h('path', { d, pathLength: 1 })
  return h('svg', { class: 'gp-lines', viewBox: `0 0 ${cols} ${rows}`, 'aria-hidden': true }, [stroke(), stroke()])
}

/** The names of the columns and of the rows, which make up those of the cells. With gravity, rows have none. */
export function namesOf(game: InARowSource): { files: string[]; ranks: string[] } {
  const { rows, cols, gravity } = game.options
  const ranks = Array.from({ length: gravity ? 0 : rows }, (_, row) => game.cellName(row, 0).replace(/\D/g, ''))
  const files = Array.from({ length: cols }, (_, col) => game.cellName(0, col).replace(ranks[0] ?? '', ''))
  return { files, ranks }
}

/** They are drawn by the style sheet, as no text of the page: each cell's name says the same. */
export function renderRulers(names: ReturnType<typeof namesOf>): VNode[] {
  return Object.entries(names).map(([side, list]) =>
    h(
      'div',
      { class: `gp-${side}`, 'aria-hidden': true },
      list.map((name) => h('span', { 'data-name': name })),
    ),
  )
}
