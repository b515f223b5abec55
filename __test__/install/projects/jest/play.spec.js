// Jest's jsdom takes the browser's build as CommonJS, and has neither TextDecoder nor Worker.
const { InARow, Minesweeper } = require('gridplay')

test('both games play under jsdom', async () => {
  expect(new Minesweeper({ noGuess: true, seed: '雷' }).autoplay()).toBe('won')
  expect(await InARow.fromMoves('connect-four', '4455').solve()).toMatchObject({ outcome: 'win', plies: 3 })
}, 60_000)
