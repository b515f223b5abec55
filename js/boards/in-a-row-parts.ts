// What an in-a-row board draws beside its cells.
import type { Move, Size } from 'gridplay/rules'
import { h, type VNode } from 'vue'
import type { Names } from '../core/names'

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
