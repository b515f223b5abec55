import { mountBoard } from './mounting.mjs'
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { InARowBoard } from 'gridplay/boards'
import { nextTick } from 'vue'

test('ultimate shows the boards in play and their winners, and refuses the others', async (t) => {
  const cells = `XXX......\nOO.......${'\n.........'.repeat(7)}`
  const board = mountBoard(t, InARowBoard, { game: InARow.fromBoard('ultimate-tic-tac-toe', cells) })
  const active = () =>
    [...board.host.querySelectorAll('.gp-boards > div')].flatMap((small, at) =>
      small.hasAttribute('data-active') ? at : [],
    )
  assert.deepEqual(
    [active(), board.host.querySelector('.gp-boards [role=img]').getAttribute('aria-label')],
    [[1, 2, 3, 4, 5, 6, 7, 8], 'X'],
  )
  await board.click(3, 5)
  assert.deepEqual(
    [active(), ...[board.cell(0, 6), board.cell(4, 4)].map((cell) => cell.getAttribute('aria-disabled'))],
    [[2], 'false', 'true'],
  )
  await board.click(4, 4)
  assert.deepEqual([board.moves, board.news()], [['3,5 ok', '4,4 WRONG_BOARD'], 'That board is not in play.'])
})

test('the piece that vanishes next is marked, and a repetition is told as a draw', async (t) => {
  const lap = 'a3 b3 c3 b2 a2 c2 b1 a1 '
  const board = mountBoard(t, InARowBoard, {
    game: InARow.fromMoves('vanishing-tic-tac-toe', `${lap}${lap}a3 b3 c3 b2 a2`),
    numbers: true,
  })
  assert.deepEqual(
    [board.name(2, 0), board.cell(2, 0).hasAttribute('data-vanishing')],
    ['O, a1, move 16, goes next', true],
  )
  await board.click(1, 2)
  assert.deepEqual([board.name(2, 0), board.news()], ['empty, a1', 'O played c2. A draw.'])
})

test('a line is named a winning one only if its maker has won', async (t) => {
  for (const [variant, line, winner] of [
    ['standard', 'winning', 'X'],
    ['misere', 'losing', 'O'],
  ]) {
    const game = InARow.fromMoves({ preset: 'tic-tac-toe', variant }, 'a3 a2 b3 b2')
    const board = mountBoard(t, InARowBoard, { game })
    await board.click(0, 2)
    assert.deepEqual([board.name(0, 0), board.news()], [`X, a3, in the ${line} line`, `X played c3. ${winner} wins!`])
  }
})

test('under Swap2 the stones keep their colours, and a swap is told', async (t) => {
  const game = new InARow({ preset: 'gomoku', opening: 'swap2' })
  const board = mountBoard(t, InARowBoard, { game })
  for (const col of [0, 1]) await board.click(0, col)
  assert.equal(board.news(), 'White played b15. Black to move.')
  await board.click(0, 2)
  game.swap()
  await nextTick()
  assert.deepEqual(
    [board.name(0, 0), board.name(0, 1), board.news()],
    ['Black, a15', 'White, b15', 'Sides swapped. White to move.'],
  )
})
