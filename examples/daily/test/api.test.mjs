import assert from 'node:assert/strict'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'
import { dailyApi } from '../server/api.ts'

const DAY_MS = 86_400_000

function freshFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'daily-'))
  t.after(() => rmSync(folder, { recursive: true }))
  return folder
}

/** Starts a backend until the test ends. `clock.now` is its time. */
async function start(t, folder = freshFolder(t)) {
  const clock = { now: Date.UTC(2030, 0, 31, 23) }
  const server = dailyApi(folder, () => clock.now).listen(0, '127.0.0.1')
  await once(server, 'listening')
  t.after(() => server.close().closeAllConnections())

  async function call(path, body) {
    const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body }
    const response = await fetch(`http://127.0.0.1:${server.address().port}/${path}`, post)
    return { status: response.status, body: await response.json() }
  }
  const today = async () => (await call('today')).body
  const day = await today()
  const send = (name, recording) => call(`${day.date}/results`, JSON.stringify({ name, recording }))
  return { clock, call, today, send, day }
}

/** The recording of a game that takes `ms`: the first click, then what `opening` does, then every safe cell. */
function record(t, options, ms, opening = () => {}) {
  let now = 0
  const clock = t.mock.method(performance, 'now', () => now)
  const game = new Minesweeper({ ...options, record: true })
  const revealAt = (index) => game.reveal(Math.floor(index / options.cols), index % options.cols)
  game.reveal(options.start.row, options.start.col)
  now = ms
  opening(game, () => revealAt(game.layout().indexOf(-1)))
  game.layout().forEach((value, index) => value === -1 || revealAt(index))
  clock.mock.restore()
  return game.recording()
}

test('a day has one board, which outlasts a restart, and the next day has another', async (t) => {
  const folder = freshFolder(t)
  const { day } = await start(t, folder)
  const restarted = await start(t, folder)
  assert.deepEqual(restarted.day, day)
  restarted.clock.now += DAY_MS
  const next = await restarted.today()
  assert.deepEqual([day.date, next.date], ['2030-01-31', '2030-02-01'])
  assert.notDeepEqual(new Minesweeper(next.options).layout(), new Minesweeper(day.options).layout())
})

test('the ten best times are listed in order, each with its replay', async (t) => {
  const { day, send, today, call } = await start(t)
  for (const second of [7, 3, 11, 1, 9, 5, 2, 10, 4, 8, 6])
    await send(`P${second}`, record(t, day.options, second * 1000))
  const { results } = await today()
  assert.deepEqual(
    results.map(({ name, timeMs }) => [name, timeMs]),
    Array.from({ length: 10 }, (_, index) => [`P${index + 1}`, (index + 1) * 1000]),
  )
  const replay = Minesweeper.replay((await call(`${day.date}/results/${results[0].id}`)).body)
  replay.seek(replay.length)
  assert.equal(replay.state.status, 'won')
})

test('a game that is sent twice is listed once, under its first name', async (t) => {
  const { day, send } = await start(t)
  const recording = record(t, day.options, 5000)
  await send(' Ada ', recording)
  await send('Reordered', Object.fromEntries(Object.entries(recording).reverse()))
  assert.equal((await send('As text', JSON.stringify(recording))).status, 422)
  assert.deepEqual(
    (await send('Copy', recording)).body.results.map(({ name }) => name),
    ['Ada'],
  )
})

test('only a clean win on the board of the day, under a name, is listed', async (t) => {
  const { day, send, today } = await start(t)
  const win = record(t, day.options, 5000)
  const entries = [
    ['Ada', record(t, { ...day.options, seed: 'an easier one' }, 5000), /no game on this day's board/],
    ['Ada', record(t, day.options, 5000, (_, hitMine) => hitMine()), /Only a won game/],
    ['Ada', record(t, day.options, 5000, (game, hitMine) => hitMine().ok && game.undo()), /undo/],
    ['Ada', record(t, day.options, 5000, (game) => game.autoplay()), /autoplay/],
    ...[undefined, null, 5, 'won', {}].map((recording) => ['Ada', recording, /no game on this day's board/]),
    ...[undefined, '  ', 7, 'x'.repeat(25)].map((name) => [name, win, /A name has/]),
  ]
  for (const [name, recording, reason] of entries) {
    const { status, body } = await send(name, recording)
    assert.match(body.error, reason)
    assert.equal(status, 422)
  }
  assert.deepEqual((await today()).results, [])
})

test('a day takes results until the end of the next, and none ahead of time', async (t) => {
  const { day, send, call, clock } = await start(t)
  assert.equal((await call('2030-02-01/results', '{}')).status, 404)
  clock.now += DAY_MS
  assert.equal((await send('Ada', record(t, day.options, 5000))).status, 200)
  clock.now += DAY_MS
  assert.equal((await send('Ada', record(t, day.options, 4000))).status, 404)
})

test('a body that is damaged or too large gets its status and a reason', async (t) => {
  const { day, call } = await start(t)
  for (const [text, expected] of [
    ['{', 400],
    [JSON.stringify({ name: 'x'.repeat(60_000) }), 413],
  ]) {
    const { status, body } = await call(`${day.date}/results`, text)
    assert.deepEqual([status, typeof body.error], [expected, 'string'])
  }
})
