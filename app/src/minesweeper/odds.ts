import type { Minesweeper } from 'gridplay'
import { computed, type Ref } from 'vue'
import { percent } from '../ui/figures'

interface Odds {
  rows: readonly (readonly number[])[]
  exact: boolean
}

/** The heat map in percent. Like the engine's snapshots it keeps equal rows, which then need no rendering. */
export function useOdds(game: Ref<Minesweeper>, isShown: Ref<boolean>) {
  return computed<Odds | null>((previous) => {
    const { rows, cols, status } = game.value.state
    if (!isShown.value || status !== 'playing') return null
    const { values, exact } = game.value.probabilities()
    const rowAt = (_: unknown, row: number) => {
      const odds = Array.from(values.subarray(row * cols, (row + 1) * cols), percent)
      const before = previous?.rows[row]
      return before?.length === cols && before.every((value, col) => value === odds[col]) ? before : odds
    }
    return { rows: Array.from({ length: rows }, rowAt), exact }
  })
}
