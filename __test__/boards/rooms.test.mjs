import { mountBoard } from './mounting.mjs'
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { InARowBoard, MinesweeperBoard } from 'gridplay/boards'
import { agree, balancer, clientOf, EXPERT, pair, serve, TIC_TAC_TOE, until } from '../support/online.mjs'

test('in a room only the player to move does, and once for a double click', async (t) => {
  const server = await serve(t)
  const rooms = await pair(t, TIC_TAC_TOE, server)
  rooms.push(await (await clientOf(t, server)).join(rooms[0].id))
  const [one, two, spectator] = rooms.map((game) => mountBoard(t, InARowBoard, { game }))
  await Promise.all([two.click(2, 2), spectator.click(2, 2), one.click(0, 0), one.click(0, 1)])
  assert.equal(one.cell(0, 0).dataset.pending, '')
  await until(() => one.moves.length > 0 && spectator.news() === 'X played a3. O to move.')
  assert.deepEqual([one.moves, two.moves, spectator.moves], [['0,0 ok'], ['2,2 NOT_YOUR_TURN'], ['2,2 NOT_SEATED']])
  await agree(...rooms)
  await two.click(2, 2)
  await until(() => one.name(2, 2) === 'O, c1, last move')
})

test('a move whose answer is lost is not said to have failed, and the board plays on', async (t) => {
  const proxy = await balancer(t, await serve(t))
  const game = await (await clientOf(t, proxy, { timeoutMs: 1500 })).create(EXPERT)
  const board = mountBoard(t, MinesweeperBoard, { game })
  proxy.drop = () => true
  await board.rightClick(0, 0)
  await until(() => board.moves.length > 0)
  assert.deepEqual(board.moves, ['0,0 UNAVAILABLE'])
  assert.match(board.news(), /If the move counted/)
  proxy.drop = () => false
  proxy.cut()
  await until(() => board.news() === 'Not connected.')
  await until(() => board.news() === 'flagged, row 1, column 1')
})

test("two team-mates' flags on one cell leave a flag, and both taking it off leave none", async (t) => {
  const rooms = await pair(t, EXPERT, await serve(t))
  const [one, two] = rooms.map((game) => mountBoard(t, MinesweeperBoard, { game }))
  await Promise.all([one.rightClick(0, 0), two.rightClick(0, 0)])
  await until(() => one.moves.length + two.moves.length === 2)
  const seen = new Promise((resolve) => {
    const stop = rooms[1].subscribe(({ minesLeft }) => minesLeft === 97 && resolve(stop()))
  })
  await one.rightClick(0, 1)
  await seen
  await two.rightClick(0, 1)
  await setTimeout(750)
  assert.deepEqual([rooms[0].state.minesLeft, two.moves.length], [97, 1])
  await Promise.all([one.rightClick(0, 1), two.rightClick(0, 1)])
  await until(() => one.moves.length + two.moves.length === 5)
  assert.equal(rooms[0].state.minesLeft, 98)
})
