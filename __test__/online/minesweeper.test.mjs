import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'
import { agree, balancer, clientOf, EXPERT, FAST, pair, refused, serve, until } from '../support/online.mjs'

function findCell({ state }, kind) {
  const index = state.cells.flat().findIndex((cell) => cell.kind === kind)
  return [Math.floor(index / state.cols), index % state.cols]
}

async function lose(room) {
  while (room.state.status !== 'lost') await room.reveal(...findCell(room, 'hidden'))
}

test('the players share one board, with no turns', async (t) => {
  const [one, two] = await pair(t, EXPERT, await serve(t))
  const { changed } = await two.reveal(8, 15)
  await agree(two, one)
  assert.deepEqual(
    changed,
    one.state.cells.flat().flatMap((cell, index) => (cell.kind === 'open' ? index : [])),
  )
  assert.deepEqual(await one.reveal(8, 15), refused('REVEALED'))
  assert.deepEqual(await one.chord(...findCell(one, 'hidden')), refused('CANNOT_CHORD'))
  const flag = findCell(one, 'hidden')
  await two.toggleFlag(...flag)
  assert.deepEqual(await one.reveal(...flag), refused('FLAGGED'))
  assert.equal(one.state.minesLeft, 98)
  await assert.rejects(one.resign(), { code: 'INVALID_ARGUMENT' })
})

test('marks reach the team, and a newcomer', async (t) => {
  const server = await serve(t)
  const [one, two] = await pair(t, { game: 'minesweeper', options: { preset: 'expert', flags: 'mark' } }, server)
  await one.setMark(0, 1, 'question')
  await two.cycleMark(0, 2)
  await one.cycleMark(0, 3)
  await two.cycleMark(0, 3)
  await agree(two, one, await (await clientOf(t, server)).join(one.id))
  const marks = one.state.cells[0].slice(0, 4).map(({ kind, questioned }) => (questioned ? '?' : kind))
  assert.deepEqual(marks, ['hidden', '?', 'flagged', '?'])
  assert.deepEqual(await one.setMark(0, 1, 'question'), { ok: true, changed: [] })
  assert.equal((await one.reveal(0, 2)).ok, true)
})

test("with win: 'open-and-flag', a flag chord finishes the game, which can then be loaded", async (t) => {
  const options = { rows: 2, cols: 2, mines: 3, win: 'open-and-flag' }
  const [one, two] = await pair(t, { game: 'minesweeper', options }, await serve(t))
  await one.reveal(0, 0)
  assert.deepEqual([one.state.status, await one.finishedGame()], ['playing', null])
  assert.deepEqual(await two.flagChord(0, 0), { ok: true, changed: [1, 2, 3] })
  assert.equal(Minesweeper.load(await one.finishedGame()).state.status, 'won')
})

for (const noGuess of [false, true]) {
  test(`a start cell is shown, and opens safely, in each game (noGuess: ${noGuess})`, async (t) => {
    const [start, client] = [{ row: 2, col: 20 }, await clientOf(t, await serve(t))]
    const room = await client.create({ game: 'minesweeper', options: { preset: 'expert', start, noGuess } })
    for (let game = 0; game < 2; game++) {
      assert.deepEqual([room.options.start, room.state.startCell], [start, start])
      if (game > 0) await room.toggleFlag(2, 20)
      await assert.rejects(room.reveal(99, 0), { code: 'OUT_OF_BOUNDS' })
      await room.reveal(15, 0)
      assert.deepEqual(room.state.cells[2][20], { kind: 'open', adjacent: 0 })
      await room.rematch()
    }
    const offBoard = { game: 'minesweeper', options: { start: { row: 99, col: 0 }, noGuess } }
    await assert.rejects(client.create(offBoard), { code: 'OUT_OF_BOUNDS' })
  })
}

test('a room has as many seats as its creator asked for', async (t) => {
  const server = await serve(t)
  const { id } = await (await clientOf(t, server)).create({ ...EXPERT, seats: 3 })
  const join = async () => (await (await clientOf(t, server)).join(id)).seat
  assert.deepEqual([await join(), await join(), await join()], [2, 3, null])
})

test('a client cannot choose the seed', async (t) => {
  const client = await clientOf(t, await serve(t))
  const creating = client.create({ game: 'minesweeper', options: { preset: 'expert', seed: 1 } })
  await assert.rejects(creating, { code: 'INVALID_ARGUMENT', message: /seed/ })
})

test('until the game ends, the wire holds no mine, seed or token', async (t) => {
  const proxy = await balancer(t, await serve(t))
  const [one, two] = await pair(t, EXPERT, proxy)
  await one.reveal(8, 15)
  await two.toggleFlag(...findCell(one, 'hidden'))
  await two.requestUndo()
  await one.answerUndo(true)
  await (await clientOf(t, proxy)).join(one.id)

  // Every field that is sent is named here, so a new one has to be judged.
  const fields = new Set()
  for (const frame of proxy.heard.filter((frame) => /^4[23]/.test(frame))) {
    JSON.parse(frame.replace(/^\d+/, ''), (name, value) => {
      if (!/^\d*$/.test(name)) fields.add(name)
      if (name === 'faces') assert.match(value, /^[0-8HF]*$/)
    })
  }
  const expected = `snapshot update room revision game options state faces changed table seat claimed players connected pending kind
    teamScore wins losses rows cols mines firstClick flood noGuess win flags minesLeft status startCell row col canUndo canRedo record paused
    seats round now running`
  assert.deepEqual(fields, new Set(expected.split(/\s+/)))
  for (const { token } of [one, two]) assert.ok(!proxy.heard.join().includes(token))
})

test('a loss shows the mines, so it cannot be undone, and a rematch lays others', async (t) => {
  const options = { preset: 'expert', firstClick: 'any' }
  const [one, two] = await pair(t, { game: 'minesweeper', options }, await serve(t, { limits: FAST }))
  const mines = () => one.state.cells.flat().map(({ kind }) => kind === 'mine' || kind === 'exploded')
  await lose(one)
  const first = mines()
  assert.equal(first.filter(Boolean).length, 99)
  assert.deepEqual(await one.requestUndo(), refused('GAME_OVER'))

  await two.rematch()
  await one.rematch()
  assert.deepEqual([one.state.status, one.score], ['ready', { wins: 0, losses: 1 }])
  await lose(one)
  assert.notDeepEqual(mines(), first)
})

test('a team-mate who is away does not hold up an undo or a rematch', async (t) => {
  const server = await serve(t)
  const one = await (await clientOf(t, server)).create({ game: 'minesweeper', options: { rows: 2, cols: 2, mines: 3 } })
  const mate = await clientOf(t, server)
  await mate.join(one.id)
  mate.close()
  await until(() => one.players[1]?.connected === false)
  await one.toggleFlag(1, 1)
  assert.deepEqual(await one.requestUndo(), { ok: true, changed: [3] })
  await one.reveal(0, 0)
  await one.rematch()
  assert.deepEqual(one.score, { wins: 1, losses: 0 })
})

test('a no-guess board is laid on another thread, while other rooms play on', async (t) => {
  const client = await clientOf(t, await serve(t))
  const slow = await client.create({ game: 'minesweeper', options: { preset: 'expert', noGuess: true } })
  const quick = await client.create(EXPERT)
  const order = []
  await Promise.all([slow, quick].map((room) => room.reveal(3, 3).then(() => order.push(room))))
  assert.equal(order[0], quick)
  assert.deepEqual([slow.state.status, slow.state.cells[3][3]], ['playing', { kind: 'open', adjacent: 0 }])
  assert.equal(slow.state.canRedo, false)
  assert.deepEqual(slow.state, (await client.join(slow.id)).state)
})

test('a no-guess search that fails, or starts off the board, leaves the room as it was', async (t) => {
  const client = await clientOf(t, await serve(t))
  // Whatever the click shows, the one mine has three cells to be in.
  const room = await client.create({ game: 'minesweeper', options: { rows: 2, cols: 2, mines: 1, noGuess: true } })
  await assert.rejects(room.reveal(5, 5), { code: 'OUT_OF_BOUNDS' })
  assert.deepEqual(await room.reveal(0, 0), refused('NO_GUESS_FAILED'))
  assert.equal(room.state.status, 'ready')
})

test('the message for a move is no longer on a large board, or late in a game', async (t) => {
  const proxy = await balancer(t, await serve(t, { limits: FAST }))
  const room = await (
    await clientOf(t, proxy)
  ).create({ game: 'minesweeper', options: { rows: 100, cols: 100, mines: 999 } })
  for (let move = 0; move < 200; move++) await room.toggleFlag(move % 100, move % 97)
  const replies = proxy.heard.filter((frame) => frame.includes('"update"'))
  assert.equal(replies.length, 200)
  assert.ok(Math.max(...replies.map((frame) => frame.length)) < 160)
})
