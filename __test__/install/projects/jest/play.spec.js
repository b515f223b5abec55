// Jest's `require` takes Node's build even under jsdom, which has neither TextDecoder nor Worker.
const { InARow, Minesweeper } = require('gridplay')
const rules = require('gridplay/rules')

test('both games play under jsdom', async () => {
  expect(new Minesweeper({ noGuess: true, seed: '雷' }).autoplay()).toBe('won')
  expect(await InARow.fromMoves('connect-four', '4455').solve()).toMatchObject({ outcome: 'win', plies: 3 })
}, 60_000)

test('so do those of gridplay/rules', async () => {
  const minesweeper = rules.Minesweeper.fromBoard({ rows: 3, cols: 3, mineIndexes: [0] })
  minesweeper.reveal(2, 2)
  expect(minesweeper.state.status).toBe('won')

  const game = rules.InARow.load(InARow.fromMoves('tic-tac-toe', 'a3 b2 b3').save())
  const computer = new rules.ComputerPlayer(game, { player: 2 })
  await new Promise((resolve) => computer.subscribe(resolve))
  expect(computer.state).toEqual({ thinking: false, error: null })
  expect(game.moves()[3]).toEqual({ row: 0, col: 2 })
  expect(rules.backend()).toBe(process.env.EXPECTED_BACKEND)
}, 60_000)
