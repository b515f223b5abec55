// The plain, slow rules that the engine is checked against. A position is never changed: `move` returns the next
// one (itself where no step is taken), or the code of a refusal. `visible` gives the part of `state` that a position decides.
const range = (length) => Array.from({ length }, (_, index) => index)
const inRows = (flat, cols) => range(flat.length / cols).map((row) => flat.slice(row * cols, (row + 1) * cols))

/** `mines()` gives the engine's mines, which it lays at the first reveal. */
export function minesweeperOracle({ rows, cols, mines: total, firstClick, flood, win, flags: flagRule }, mines) {
  const all = range(rows * cols)
  const distance = (a, b) =>
    Math.max(Math.abs(Math.floor(a / cols) - Math.floor(b / cols)), Math.abs((a % cols) - (b % cols)))
  const around = (cell) => all.filter((other) => distance(cell, other) === 1)
  const isMine = (cell) => mines()[cell] === -1
  const count = (cell) => around(cell).filter(isMine).length

  const isUnflagged = (mark) => mark === 'hidden' || mark === 'question'
  const yields = (mark) => isUnflagged(mark) || (mark === 'flagged' && flagRule !== 'protect')

  function status(marks) {
    const open = all.filter((cell) => marks[cell] === 'open')
    if (open.length === 0) return 'ready'
    if (open.some(isMine)) return 'lost'
    if (win === 'open-and-flag' && marks.some(isUnflagged)) return 'playing'
    return open.length === all.length - total ? 'won' : 'playing'
  }

  function open(marks, cell) {
    if (!yields(marks[cell])) return
    marks[cell] = 'open'
    if (flood && !isMine(cell) && count(cell) === 0) for (const next of around(cell)) open(marks, next)
  }

  /** The first cell that was ever opened, where the rules promised something of it. */
  let startCell

  function move(before, method, row, col, wanted) {
    const marks = [...before]
    let cell = row * cols + col
    if (['won', 'lost'].includes(status(marks))) return 'GAME_OVER'
    if (method === 'reveal' && status(marks) === 'ready' && firstClick !== 'any') {
      if (startCell !== undefined) marks[(cell = startCell)] = 'hidden'
      else if (marks[cell] !== 'flagged' || flagRule === 'mark') startCell = cell
    }
    if (method === 'chord' || method === 'flagChord') {
      const flags = around(cell).filter((other) => marks[other] === 'flagged').length
      const others = around(cell).filter((other) => isUnflagged(marks[other]))
      const claimed = method === 'chord' ? flags : flags + others.length
      if (marks[cell] !== 'open' || claimed !== count(cell) || !others.length) return 'CANNOT_CHORD'
      for (const next of others) {
        if (method === 'chord') open(marks, next)
        else marks[next] = 'flagged'
      }
    } else if (marks[cell] === 'open') return 'REVEALED'
    else if (method === 'toggleFlag') marks[cell] = marks[cell] === 'flagged' ? 'hidden' : 'flagged'
    else if (method === 'cycleMark')
      marks[cell] = { hidden: 'flagged', flagged: 'question', question: 'hidden' }[marks[cell]]
    else if (method === 'setMark') marks[cell] = { none: 'hidden', flag: 'flagged', question: 'question' }[wanted]
    else if (marks[cell] === 'flagged' && flagRule !== 'mark') return 'FLAGGED'
    else open(marks, cell)
    return method === 'setMark' && marks[cell] === before[cell] ? before : marks
  }

  function visible(marks) {
    const now = status(marks)
    const kind = (mark, cell) => {
      if (mark === 'open') return isMine(cell) ? 'exploded' : 'open'
      if (now === 'won') return 'flagged'
      if (now !== 'lost') return mark
      if (mark === 'flagged') return isMine(cell) ? 'flagged' : 'wrong-flag'
      return isMine(cell) ? 'mine' : mark
    }
    const cells = marks
      .map(kind)
      .map((kind, cell) =>
        kind === 'question'
          ? { kind: 'hidden', adjacent: 0, questioned: true }
          : { kind, adjacent: kind === 'open' ? count(cell) : 0 },
      )
    const flags = cells.filter(({ kind }) => kind.includes('flag')).length
    return { rows, cols, mines: total, minesLeft: total - flags, status: now, cells: inRows(cells, cols) }
  }

  return { start: all.map(() => 'hidden'), move, visible }
}

export function inARowOracle({ rows, cols, winLength, gravity, overline, firstPlayer }) {
  const all = range(rows * cols)
  const toMove = (cell) => ({ row: Math.floor(cell / cols), col: cell % cols })
  const playerOf = (index) => (index % 2 === 0 ? firstPlayer : 3 - firstPlayer)

  /** Looks at every window of the board, not just around the last move. */
  function winningCells(cells) {
    const found = new Set()
    for (const { row, col } of all.map(toMove)) {
      for (const [down, right] of [
        [0, 1],
        [1, 0],
        [1, 1],
        [1, -1],
      ]) {
        const at = (step) => cells[row + down * step]?.[col + right * step]
        const whole = at(0) && range(winLength).every((step) => at(step) === at(0))
        if (whole && (overline === 'wins' || (at(-1) !== at(0) && at(winLength) !== at(0)))) {
          for (const step of range(winLength)) found.add((row + down * step) * cols + col + right * step)
        }
      }
    }
    return all.filter((cell) => found.has(cell)).map(toMove)
  }

  function visible({ moves, resigned, agreed }) {
    const cells = inRows(
      all.map((cell) => (moves.includes(cell) ? playerOf(moves.indexOf(cell)) : 0)),
      cols,
    )
    const line = winningCells(cells)
    const winner = resigned ? 3 - resigned : line.length > 0 ? playerOf(moves.length - 1) : null
    const onBoard = winner ? 'line' : moves.length === all.length ? 'full' : null
    const endReason = resigned ? 'resigned' : agreed ? 'agreed' : onBoard
    return {
      rows,
      cols,
      cells,
      winner,
      endReason,
      turn: playerOf(moves.length),
      starter: firstPlayer,
      moveCount: moves.length,
      passed: false,
      lastMove: moves.length > 0 ? toMove(moves.at(-1)) : null,
      status: winner ? 'won' : endReason ? 'draw' : 'playing',
      winningCells: line,
      score: { wins: [0, 0], draws: 0 },
    }
  }

  function move(position, method, first, second) {
    const { status, cells } = visible(position)
    if (status !== 'playing') return 'GAME_OVER'
    if (method === 'resign') return { ...position, resigned: first }
    if (method === 'agreeDraw') return { ...position, agreed: true }
    const [row, col] = method === 'drop' ? [cells.findLastIndex((line) => line[first] === 0), first] : [first, second]
    if (row < 0) return 'COLUMN_FULL'
    if (cells[row][col] !== 0) return 'OCCUPIED'
    if (gravity && cells[row + 1]?.[col] === 0) return 'FLOATING'
    return { moves: [...position.moves, row * cols + col] }
  }

  return { start: { moves: [] }, move, visible }
}
