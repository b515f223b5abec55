import type { Move } from 'gridplay'

/** The cell that an event happened in. One listener on the grid serves all its cells. */
export function cellOf({ target }: Event): Move | null {
  const cell = (target as Element).closest('[role=gridcell]')
  const row = cell?.parentElement
  if (!cell || !row?.parentElement) return null
  return { row: [...row.parentElement.children].indexOf(row), col: [...row.children].indexOf(cell) }
}
