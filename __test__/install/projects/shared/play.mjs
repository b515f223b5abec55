/** Plays both games to the end with their solvers. Every project runs this, and `played.mjs` says what must come out. */
export async function play({ Minesweeper, InARow, backend }) {
  const minesweeper = new Minesweeper({ preset: 'intermediate', noGuess: true, seed: 'install' })
  minesweeper.autoplay()

  // Two in the middle of the bottom row, open on both sides: the first player wins in three more moves.
  const connectFour = InARow.fromMoves('connect-four', '4455')
  while (connectFour.state.status === 'playing') {
    const { row, col } = await connectFour.bestMove()
    connectFour.play(row, col)
  }

  const { winner, moveCount } = connectFour.state
  return { backend: backend(), minesweeper: minesweeper.state.status, connectFour: { winner, moveCount } }
}

/**
 * Searches twice while the site is down, and once when it is back: first for want of the code, and then of gomoku's
 * weights. `site.mjs` serves the switch.
 */
export async function searchThroughOutage({ InARow }) {
  const words = []
  for (const ask of [
    () => new InARow('tic-tac-toe').solve(),
    () => InARow.fromMoves('gomoku', 'h8 a1 i8 a15 j8 o1').evaluate(),
  ]) {
    const search = () =>
      ask().then(
        ({ outcome }) => words.push(outcome),
        ({ code }) => words.push(code),
      )
    await fetch('/site/down')
    await search()
    await search()
    await fetch('/site/up')
    await search()
  }
  return words
}

/** Puts a result, or its error, into an <output>. */
export async function show(promise) {
  const result = await promise.catch((error) => ({ error: error.message }))
  document.body.appendChild(document.createElement('output')).textContent = JSON.stringify(result)
}
