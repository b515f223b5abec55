import assert from 'node:assert/strict'
import { createServer as createHttpServer } from 'node:http'
import { test } from 'node:test'
import { GameError } from 'gridplay'
import { connect } from 'gridplay/client'
import { createServer } from 'gridplay/server'
import { reactive } from 'vue'
import { clientOf, EXPERT, FAST, serve, TIC_TAC_TOE } from '../support/online.mjs'

const NEVER_VALID = [NaN, 1.5, -1, 2 ** 53, 1n, Symbol('x'), () => {}, [[]]]
const NOT_NUMBERS = [...NEVER_VALID, '1', null, true, {}]

async function rejectsNaming(promise, name, codes = ['INVALID_ARGUMENT', 'OUT_OF_BOUNDS', 'TOO_LARGE']) {
  await assert.rejects(promise, (error) => {
    assert.ok(error instanceof GameError && codes.includes(error.code), error.stack)
    assert.match(error.message, new RegExp(name))
    return true
  })
}

test('createServer names the option that is wrong', async () => {
  const wrong = {
    port: [...NOT_NUMBERS, 65536, 2 ** 32 + 1],
    host: [...NEVER_VALID, '', null],
    httpServer: [...NOT_NUMBERS],
    redisUrl: [...NOT_NUMBERS, '', 'http://127.0.0.1'],
    origins: [...NOT_NUMBERS, ['play.example'], ['https://play.example/path']],
    trustedProxies: NOT_NUMBERS,
    onError: [null, 'log'],
    identify: [null, 'ann'],
    onGameEnd: [null, {}],
    limits: [...NEVER_VALID, null, 'none'],
    prot: [80],
  }
  for (const [name, values] of Object.entries(wrong)) {
    for (const value of values) await rejectsNaming(createServer({ [name]: value }), name)
  }
  for (const rooms of [...NOT_NUMBERS, 0]) await rejectsNaming(createServer({ limits: { rooms } }), 'rooms')
  await rejectsNaming(createServer({ limits: { room: 1 } }), 'room')
  await rejectsNaming(createServer(3000), 'options')
  await rejectsNaming(createServer({ httpServer: createHttpServer(), port: 0 }), 'port.*httpServer')
})

test('connect names the argument that is wrong', async (t) => {
  const { url } = await serve(t)
  for (const wrong of [...NEVER_VALID, undefined, null, '', 'localhost:3000', '/relative'])
    await rejectsNaming(connect(wrong), 'url')
  for (const timeoutMs of [...NOT_NUMBERS, 0, 2 ** 32 + 1])
    await rejectsNaming(connect(url, { timeoutMs }), 'timeoutMs')
  await rejectsNaming(connect(url, { timeout: 1 }), 'timeout')
  for (const auth of [1n, Symbol('x'), { id: 1n }, () => 1n, 'x'.repeat(5000)])
    await rejectsNaming(connect(url, { auth }), 'auth')
})

test('create and join name the argument that is wrong', async (t) => {
  const client = await clientOf(t, await serve(t, { limits: FAST }))
  const { id } = await client.create(TIC_TAC_TOE)
  for (const wrong of NOT_NUMBERS) {
    await rejectsNaming(client.create({ game: wrong }), 'game')
    await rejectsNaming(client.create({ ...EXPERT, seats: wrong }), 'seats')
    await rejectsNaming(
      client.create({ game: 'minesweeper', options: { preset: 'expert', rows: wrong } }),
      'rows|cells',
    )
  }
  for (const wrong of NEVER_VALID) {
    await rejectsNaming(client.create(wrong), 'room')
    await rejectsNaming(client.create({ game: 'minesweeper', options: wrong }), 'options')
    await rejectsNaming(client.join(wrong), 'id')
    await rejectsNaming(client.join(id, wrong), 'token')
  }
  for (const enter of [client.create, client.quickMatch]) {
    for (const wrong of [...NOT_NUMBERS, 2 ** 32]) {
      await rejectsNaming(enter({ ...TIC_TAC_TOE, clock: { baseMs: wrong } }), 'baseMs')
      await rejectsNaming(enter({ ...TIC_TAC_TOE, clock: { baseMs: 1000, incrementMs: wrong } }), 'incrementMs')
    }
    await rejectsNaming(enter({ ...TIC_TAC_TOE, clock: {} }), 'baseMs')
    await rejectsNaming(enter({ ...TIC_TAC_TOE, clock: 60_000 }), 'clock')
    await rejectsNaming(enter({ ...EXPERT, clock: { baseMs: 1000 } }), 'clock')
    await rejectsNaming(enter({ game: 'in-a-row', options: 'chess' }), 'chess')
  }
  await rejectsNaming(client.quickMatch({ ...EXPERT, seats: 3 }), 'seats')
  await rejectsNaming(client.quickMatch({ ...EXPERT, signal: 'stop' }), 'signal')
  await rejectsNaming(client.create({ ...TIC_TAC_TOE, seats: 3 }), 'seats')
  await rejectsNaming(client.create({ ...TIC_TAC_TOE, public: true }), 'public')
  await rejectsNaming(client.create({ game: 'minesweeper', options: { bombs: 3 } }), 'bombs')
  await rejectsNaming(client.create({ game: 'minesweeper', options: 'x'.repeat(5000) }), 'bytes', ['TOO_LARGE'])
  for (const wrong of [...NOT_NUMBERS, 0, 2 ** 32]) {
    for (const enter of [client.create, client.quickMatch]) {
      await rejectsNaming(enter({ ...TIC_TAC_TOE, clock: { moveMs: wrong } }), 'moveMs')
      await rejectsNaming(enter({ ...TIC_TAC_TOE, computer: { level: wrong } }), 'level')
    }
    await rejectsNaming(client.listRooms({ game: wrong }), 'game')
    await rejectsNaming(client.listRooms({ after: wrong }), 'after')
  }
  for (const enter of [client.create, client.quickMatch]) {
    await rejectsNaming(enter({ ...TIC_TAC_TOE, clock: { moveMs: 1000, incrementMs: 5 } }), 'baseMs')
    await rejectsNaming(enter({ ...TIC_TAC_TOE, computer: {} }), 'level')
    await rejectsNaming(enter({ ...TIC_TAC_TOE, computer: 3 }), 'computer')
    await rejectsNaming(enter({ ...EXPERT, computer: { level: 3 } }), 'computer')
    await rejectsNaming(enter({ ...TIC_TAC_TOE, listed: 'yes' }), 'listed')
  }
  await rejectsNaming(client.quickMatch({ ...TIC_TAC_TOE, computer: { level: 1, afterMs: -1 } }), 'afterMs')
  await rejectsNaming(client.quickMatch({ ...TIC_TAC_TOE, listed: true }), 'listed')
  assert.equal((await client.join(id, null)).seat, 1)
})

test('a move with a wrong argument changes nothing, and the room plays on', async (t) => {
  const room = await (
    await clientOf(t, await serve(t, { limits: FAST }))
  ).create({ game: 'in-a-row', options: 'connect-four' })
  const { state } = room
  for (const wrong of [...NOT_NUMBERS, undefined, 2 ** 32 + 1]) {
    for (const move of ['play', 'reveal', 'toggleFlag', 'chord']) {
      if (move !== 'play' && Number.isInteger(wrong)) continue
      await rejectsNaming(room[move](wrong, 0), 'row')
      await rejectsNaming(room[move](0, wrong), 'col')
    }
    await rejectsNaming(room.drop(wrong), 'col')
    if (wrong !== true) await rejectsNaming(room.answerUndo(wrong), 'accept')
  }
  assert.throws(() => room.subscribe('render'), { code: 'INVALID_ARGUMENT' })
  assert.equal(room.state, state)
  assert.equal((await room.drop(0)).ok, true)
})

test("options may be wrapped in Vue's reactive", async (t) => {
  const server = await serve(t, reactive({ origins: ['*'], limits: { rooms: 5 } }))
  const client = reactive(await clientOf(t, server, reactive({ timeoutMs: 20_000 })))
  const room = await client.create(
    reactive({ game: 'minesweeper', options: { rows: 4, cols: 5, mines: 2, flood: undefined } }),
  )
  assert.deepEqual([room.state.rows, room.state.cols], [4, 5])
})
