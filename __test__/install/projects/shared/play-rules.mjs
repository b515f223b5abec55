/** Resolves once the computer has moved, or rejects with what kept it from that. */
export function replyOf(computer) {
  return new Promise((resolve, reject) => {
    computer.subscribe(({ thinking, error }) => (error ? reject(error) : thinking || resolve()))
  }).finally(() => computer.stop())
}

/** Plays both games to the end with no solver, as either entry can. */
export function playByHand({ InARow, Minesweeper }) {
  const minesweeper = new Minesweeper({ preset: 'beginner', seed: '雷' })
  minesweeper.reveal(4, 4)
  const { rows, cols } = minesweeper.state
  // The layout is a secret until the game is over.
  const copy = minesweeper.clone()
  for (let index = 0; index < rows * cols; index++) copy.reveal(Math.floor(index / cols), index % cols)
  copy.layout().forEach((cell, index) => cell >= 0 && minesweeper.reveal(Math.floor(index / cols), index % cols))

  const connectFour = new InARow('connect-four')
  for (const col of [3, 3, 4, 4, 5, 5, 6]) connectFour.drop(col)
  return { minesweeper, connectFour }
}

/** Plays with only what `gridplay/rules` has, and has the computer block a line. */
export async function playRules(entry) {
  const { minesweeper, connectFour } = playByHand(entry)
  const ticTacToe = new entry.InARow('tic-tac-toe')
  ticTacToe.play(0, 0)
  ticTacToe.play(1, 1)
  const reply = replyOf(new entry.ComputerPlayer(ticTacToe, { player: 2 }))
  ticTacToe.play(0, 1)
  await reply

  const { winner, moveCount } = connectFour.state
  return {
    backend: entry.backend(),
    minesweeper: minesweeper.state.status,
    connectFour: { winner, moveCount },
    reply: ticTacToe.moves()[3],
  }
}

/** Plays on one entry and loads the saves on another. For each game, gives the state before and after. */
export function passSaves(from, to) {
  const { minesweeper, connectFour } = playByHand(from)
  return {
    saved: [minesweeper.state, connectFour.state],
    loaded: [to.Minesweeper.load(minesweeper.save()).state, to.InARow.load(connectFour.save()).state],
  }
}
