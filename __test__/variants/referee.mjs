// The plain, slow rules of the variants and of Swap2. `judge` reads a whole list of moves, and keeps no state.
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
]
const THREE = [0, 1, 2]

const gridOf = (rows, cols, at) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (__, col) => at(row, col)))
const pointsOf = (cells) => cells.flatMap((line, row) => line.map((_, col) => ({ row, col })))

/** Every whole run of a player's, with what lies past its two ends. */
function runsOf(cells, player) {
  return pointsOf(cells).flatMap(({ row, col }) =>
    DIRECTIONS.flatMap(([down, right]) => {
      const at = (steps) => cells[row + down * steps]?.[col + right * steps]
      if (at(0) !== player || at(-1) === player) return []
      let length = 1
      while (at(length) === player) length++
      return { length, ends: [at(-1), at(length)] }
    }),
  )
}

const hasThree = (cells, player) => runsOf(cells, player).some(({ length }) => length === 3)

function smallBoards(cells) {
  return gridOf(3, 3, (row, col) => {
    const small = THREE.map((down) => THREE.map((right) => cells[3 * row + down][3 * col + right]))
    return [1, 2].find((player) => hasThree(small, player)) ?? (small.flat().includes(0) ? 0 : 'draw')
  })
}

function hasLine({ variant, winLength, overline }, cells, player) {
  if (variant === 'ultimate') return hasThree(smallBoards(cells), player)
  return runsOf(cells, player).some(({ length, ends }) => {
    if (length !== winLength) return length > winLength && overline === 'wins'
    return variant !== 'caro' || !ends.every((end) => end === 3 - player)
  })
}

/** 0 for Black and 1 for White: the colour of the piece with this number, from 0. */
const colourOf = ({ variant }, number) => (variant === 'connect6' ? Math.ceil(number / 2) : number) % 2

/** Who is Black, who is to move and what is due, by the moves of a Swap2 opening. */
function swap2(opener, moves) {
  const count = moves.filter((move) => move.row !== undefined).length
  const [hasDeferred, other] = [moves.includes('defer'), 3 - opener]
  const [placer, chooser, pieces] = hasDeferred ? [other, opener, 5] : [opener, other, 3]
  const black = moves.includes('swap') ? chooser : placer
  if (count < pieces) return { black, turn: placer, openingPhase: 'placing' }
  if (count === pieces && !moves.includes('swap')) return { black, turn: chooser, openingPhase: 'choosing' }
  return { black, openingPhase: null }
}

/** A move is a point, `'swap'` or `'defer'`. Gives the fields of the state after them, and the `legal` moves. */
export function judge(rules, moves) {
  const { rows, cols, variant, winLength, gravity, opening, firstPlayer } = rules
  const pieces = moves.filter((move) => move.row !== undefined)
  const phase = opening === 'swap2' ? swap2(firstPlayer, moves) : { black: firstPlayer }
  const ownerOf = (number) => (colourOf(rules, number) ? 3 - phase.black : phase.black)
  const kept = variant === 'vanishing' ? 2 * winLength : Infinity
  const cells = gridOf(rows, cols, () => 0)
  for (const [number, { row, col }] of pieces.entries())
    if (number >= pieces.length - kept) cells[row][col] = ownerOf(number)

  const last = pieces.at(-1)
  const boards = variant === 'ultimate' ? smallBoards(cells) : undefined
  const sent = boards && last && !boards[last.row % 3][last.col % 3] ? { row: last.row % 3, col: last.col % 3 } : null
  const open = pointsOf(cells).filter(({ row, col }) => {
    const small = { row: Math.floor(row / 3), col: Math.floor(col / 3) }
    const isInPlay =
      !boards || (sent ? sent.row === small.row && sent.col === small.col : !boards[small.row][small.col])
    return cells[row][col] === 0 && isInPlay && !(gravity && cells[row + 1]?.[col] === 0)
  })

  const positionAfter = (count) => JSON.stringify([count % 2, pieces.slice(Math.max(0, count - kept), count)])
  const isRepeated =
    kept < Infinity && pieces.filter((_, at) => positionAfter(at + 1) === positionAfter(pieces.length)).length >= 3
  const liner = [1, 2].find((player) => hasLine(rules, cells, player))
  const endReason = liner ? 'line' : isRepeated ? 'repeated' : open.length === 0 ? 'full' : null
  const isOn = endReason === null
  const added = {
    vanishing: { vanishing: (isOn && pieces[pieces.length - kept]) || null },
    connect6: { piecesLeft: isOn ? 1 + (pieces.length % 2) : 0 },
    ultimate: { boards, activeBoard: isOn ? sent : null },
  }[variant]
  const choices = isOn && phase.openingPhase === 'choosing' ? ['swap', ...(pieces.length === 3 ? ['defer'] : [])] : []
  return {
    state: {
      cells,
      starter: phase.black,
      turn: isOn ? (phase.turn ?? ownerOf(pieces.length)) : 3 - ownerOf(pieces.length - 1),
      moveCount: pieces.length,
      endReason,
      winner: liner ? (variant === 'misere' ? 3 - liner : liner) : null,
      ...added,
      ...(opening === 'swap2' && { openingPhase: isOn ? phase.openingPhase : null, nextPiece: ownerOf(pieces.length) }),
    },
    legal: isOn ? open : [],
    choices,
  }
}
