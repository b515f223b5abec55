// The four readers of text. Each gives what it has read, in the form that the engine writes.
import assert from 'node:assert/strict'
import { InARow, Minesweeper } from 'gridplay'

export const board = (text) => Minesweeper.fromBoard(text).exportBoard('text')
export const position = (text) => Minesweeper.probabilitiesOf(text).values
export const diagram = (options, setUp) => (text) => InARow.fromBoard(options, text, setUp).ascii()
export const moves = (options) => (text) => InARow.fromMoves(options, text).notation()

export function readsAs(reader, clean, texts) {
  for (const text of texts) assert.deepEqual(reader(text), reader(clean), text)
}

export function refuses(reader, cases) {
  for (const [text, message] of cases) assert.throws(() => reader(text), { code: 'INVALID_BOARD', message }, text)
}
