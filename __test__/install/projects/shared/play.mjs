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
