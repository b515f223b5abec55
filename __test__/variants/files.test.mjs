import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { readRecord, writeRecord } from 'gridplay/records'
import { random } from '../support/random.mjs'
import { randomGame, RULES } from './games.mjs'

test('SGF names the rule, or refuses a game whose colours do not simply take turns', () => {
  for (const [index, options] of RULES.entries()) {
    const game = randomGame({ ...options, firstPlayer: 1 }, random(index))
    if (game.options.variant === 'connect6' || game.options.opening === 'swap2') {
      assert.throws(() => writeRecord(game, 'sgf'), {
        code: 'INVALID_BOARD',
        message: /cannot hold .*'(connect6|swap2)'/,
      })
      assert.throws(() => readRecord('(;GM[4];B[aa];W[bb])', options), {
        code: 'INVALID_BOARD',
        message: /cannot hold/,
      })
    } else {
      const [read] = readRecord(writeRecord(game, 'sgf'))
      assert.deepEqual([read.options, read.state], [game.options, game.state])
      assert.throws(() => writeRecord(game, 'psq'), { code: 'INVALID_BOARD', message: /cannot hold the rules/ })
    }
  }
})

test('no file holds the active board of a set-up', () => {
  const { cells, activeBoard } = InARow.fromMoves('ultimate-tic-tac-toe', 'e5').state
  const game = InARow.fromBoard('ultimate-tic-tac-toe', cells, { activeBoard })
  assert.throws(() => writeRecord(game, 'sgf'), { code: 'INVALID_BOARD', message: /activeBoard/ })
})

test('a caro game of Gomocup goes on past a blocked five, and is written back', () => {
  const moves = '3,1 2,1 4,1 8,1 5,1 1,5 6,1 2,5 7,1 3,5 9,9 4,5 9,11 5,5'.split(' ').map((move) => `${move},0\n`)
  const psq = `Piskvorky 15x15, 0:0, 0\n${moves.join('')}-1\n2,Caro\n`
  const [game] = readRecord(psq)
  assert.deepEqual([game.options, game.state.winner], [new InARow('caro').options, 2])
  assert.equal(writeRecord(InARow.load(game.save()), 'psq'), psq)
  assert.match(writeRecord(game, 'sgf'), /RU\[Caro\]/)
})
