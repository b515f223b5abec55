import { InARow } from 'gridplay'
import { linesThrough, points, put } from './referee.mjs'

/** Options for a small board under any rule. */
export function randomRules({ below, pick }, fouls = pick(['none', 'none', 'refuse', 'lose'])) {
  const either = { overline: pick(['wins', 'ignored']), firstPlayer: pick([1, 2]), fouls }
  if (fouls !== 'none') return { rows: 5 + below(3), cols: 6 + below(2), winLength: 5, gravity: false, ...either }
  if (below(4) === 0) return { ...new InARow('connect-four').options, firstPlayer: either.firstPlayer }
  return { rows: 2 + below(4), cols: 4 + below(3), winLength: 3 + below(2), gravity: below(2) === 0, ...either }
}

/** A game from a set-up with no line and at least `empty` cells left, and the same for the referee. */
export function randomSetUp({ below, pick }, rules, empty) {
  const [black, turn, blackShare] = [rules.firstPlayer, pick([1, 2]), 4 + below(4)]
  let cells = Array.from({ length: rules.rows }, () => Array(rules.cols).fill(0))
  const all = points(cells)
  for (let tries = 30 * all.length, left = all.length; tries > 0 && left > empty; tries--) {
    const point = pick(all)
    if (cells[point.row][point.col] !== 0 || (rules.gravity && cells[point.row + 1]?.[point.col] === 0)) continue
    const next = put(cells, point, below(10) < blackShare ? black : 3 - black)
    if (linesThrough(rules, { cells: next, black }, point).length === 0) [cells, left] = [next, left - 1]
  }
  return { game: InARow.fromBoard(rules, cells, { turn }), position: { cells, turn, black, passed: false } }
}

/** Endings that are small enough for minimax. */
export function* randomEndings(dice, count) {
  while (count > 0) {
    const rules = randomRules(dice)
    const setUp = randomSetUp(dice, rules, 2 + dice.below(rules.fouls === 'none' ? 7 : 4))
    if (setUp.position.cells.flat().filter((cell) => cell === 0).length > (rules.fouls === 'none' ? 8 : 6)) continue
    count--
    yield { rules, ...setUp }
  }
}
