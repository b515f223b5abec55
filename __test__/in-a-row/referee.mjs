// The plain, slow rules of set-ups, fouls and passes, and minimax over them. A position is
// `{ cells, turn, black, passed }`, with `end: { winner, endReason }` once it is over, and is never changed.
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
]
const NEAR = [-4, -3, -2, -1, 1, 2, 3, 4]

const along = ({ row, col }, [down, right], steps) => ({ row: row + down * steps, col: col + right * steps })
const at = (cells, { row, col }) => cells[row]?.[col]
export const put = (cells, { row, col }, player) => cells.with(row, cells[row].with(col, player))
export const points = (cells) => cells.flatMap((line, row) => line.map((_, col) => ({ row, col })))

/** The unbroken run of like pieces through a point. */
function run(cells, point, direction) {
  const isAlike = (steps) => at(cells, along(point, direction, steps)) === at(cells, point)
  let [first, last] = [0, 0]
  while (isAlike(first - 1)) first--
  while (isAlike(last + 1)) last++
  return Array.from({ length: last - first + 1 }, (_, index) => along(point, direction, first + index))
}

/** The steps from a piece to the empty points along a line, where one more piece passes a test. */
function stepsThat(cells, point, direction, test) {
  const near = (steps) => at(cells, along(point, direction, steps))
  // Not even a three can be made of fewer pieces.
  if (NEAR.filter((steps) => near(steps) === near(0)).length < 2) return []
  return NEAR.filter((steps) => near(steps) === 0 && test(put(cells, along(point, direction, steps), near(0))))
}

const fiveSteps = (cells, point, direction) =>
  stepsThat(cells, point, direction, (after) => run(after, point, direction).length === 5)

const isStraightFour = (steps) => steps.length === 2 && steps[1] - steps[0] === 5

/** What a piece of Black's on an empty point would be: a foul's name, or nothing. */
export function judge(before, point, black) {
  const cells = put(before, point, black)
  const lengths = DIRECTIONS.map((direction) => run(cells, point, direction).length)
  if (lengths.includes(5)) return undefined
  if (lengths.some((length) => length > 5)) return 'overline'
  const fives = DIRECTIONS.map((direction) => fiveSteps(cells, point, direction))
  if (fives.flatMap((steps) => (isStraightFour(steps) ? steps[0] : steps)).length > 1) return 'double-four'
  const threes = DIRECTIONS.filter((_, index) => fives[index].length === 0)
    .map((direction) =>
      stepsThat(cells, point, direction, (after) => isStraightFour(fiveSteps(after, point, direction))).map((steps) =>
        along(point, direction, steps),
      ),
    )
    .filter((fours) => fours.length > 0)
  const makesFive = (next) => DIRECTIONS.some((direction) => run(put(cells, next, black), next, direction).length === 5)
  const isReal = (fours) => fours.some((next) => !makesFive(next) && !judge(cells, next, black))
  return threes.length > 1 && threes.filter(isReal).length > 1 ? 'double-three' : undefined
}

export function forbiddenMoves(cells, black) {
  return points(cells)
    .filter((point) => at(cells, point) === 0)
    .map((point) => ({ ...point, reason: judge(cells, point, black) }))
    .filter(({ reason }) => reason)
}

/** The winning lines through a piece. */
export function linesThrough({ winLength, overline, fouls }, { cells, black }, point) {
  const longerWins = overline === 'wins' && (fouls === 'none' || at(cells, point) !== black)
  return DIRECTIONS.map((direction) => run(cells, point, direction)).filter(
    ({ length }) => length === winLength || (length > winLength && longerWins),
  )
}

/** The position after a move, or after a pass (`null`), or the code of a refusal. */
export function play(rules, position, point) {
  const { cells, turn, black, passed, end } = position
  if (end) return 'GAME_OVER'
  const next = { cells, turn: 3 - turn, black, passed: !point }
  if (!point) return passed ? { ...next, end: { winner: null, endReason: 'passed' } } : next
  if (at(cells, point) !== 0) return 'OCCUPIED'
  if (rules.gravity && at(cells, along(point, [1, 0], 1)) === 0) return 'FLOATING'
  next.cells = put(cells, point, turn)
  if (linesThrough(rules, next, point).length > 0) return { ...next, end: { winner: turn, endReason: 'line' } }
  if (rules.fouls !== 'none' && turn === black && judge(cells, point, black)) {
    return rules.fouls === 'refuse' ? 'FORBIDDEN' : { ...next, end: { winner: 3 - turn, endReason: 'foul' } }
  }
  return next.cells.some((line) => line.includes(0)) ? next : { ...next, end: { winner: null, endReason: 'full' } }
}

const WIN = 1000

/** `solve(position)` and `solveMove(position, point)`, which give `{ outcome, plies }`. */
export function minimax(rules) {
  const known = new Map()
  const before = (next) => Math.sign(score(next)) - score(next)
  function score(position) {
    const { cells, turn, passed, end } = position
    if (end) return end.winner ? (end.winner === turn ? WIN : -WIN) : 0
    const key = `${cells}${turn}${passed}`
    if (!known.has(key)) {
      const plies = [...points(cells), ...(rules.fouls === 'none' ? [] : [null])]
      const nexts = plies.map((point) => play(rules, position, point)).filter((next) => typeof next !== 'string')
      known.set(key, Math.max(...nexts.map(before)))
    }
    return known.get(key)
  }
  const describe = (value) =>
    value === 0
      ? { outcome: 'draw', plies: null }
      : { outcome: value > 0 ? 'win' : 'loss', plies: WIN - Math.abs(value) }
  return {
    solve: (position) => describe(score(position)),
    solveMove: (position, point) => describe(before(play(rules, position, point))),
  }
}
