// The fixture is dist/client.mjs of release 0.1.0, byte for byte. Pages that still run it must keep working.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { connect } from '../fixtures/client-0.1.0.mjs'
import {
  balancer,
  clientOf,
  EXPERT,
  playOut,
  refused,
  serve,
  TIC_TAC_TOE,
  TOP_ROW_WIN,
  until,
} from '../support/online.mjs'
import { needsRedis, redisFor } from '../support/redis.mjs'

async function released(t, { url }) {
  const client = await connect(url, { timeoutMs: 20_000 })
  t.after(() => client.close())
  return client
}

for (const isShared of [false, true]) {
  test(
    `it plays, undoes, reconnects, has a rematch and leaves (Redis: ${isShared})`,
    isShared ? needsRedis : {},
    async (t) => {
      const redisUrl = isShared ? (await redisFor(t)).url : undefined
      const proxy = await balancer(
        t,
        ...(await Promise.all((isShared ? [1, 2] : [1]).map(() => serve(t, { redisUrl })))),
      )
      const one = await (await released(t, proxy)).create(TIC_TAC_TOE)
      const two = await (await released(t, proxy)).join(one.id)
      assert.deepEqual(await two.play(0, 0), refused('NOT_YOUR_TURN'))
      await playOut([one, two], TOP_ROW_WIN)
      await one.requestUndo()
      proxy.cut()
      assert.deepEqual(await two.answerUndo(true), { ok: true, changed: [2] })
      await two.resign()
      await one.rematch()
      await two.rematch()
      assert.deepEqual([two.score.wins, two.state.turn], [[1, 0], 2])
      assert.equal((await (await released(t, proxy)).join(one.id, two.token)).seat, 2)
      await one.leave()
      await until(() => two.players.length === 1)
    },
  )
}

test('it shares a board with a current client, whose question marks it shows as hidden cells', async (t) => {
  const server = await serve(t)
  const current = await (await clientOf(t, server)).create(EXPERT)
  await current.setMark(0, 0, 'question')
  const old = await (await released(t, server)).join(current.id)
  await current.setMark(0, 1, 'question')
  await old.toggleFlag(0, 2)
  const [hidden, flagged] = ['hidden', 'flagged'].map((kind) => ({ kind, adjacent: 0 }))
  assert.deepEqual(old.state.cells[0].slice(0, 3), [hidden, hidden, flagged])
  await old.reveal(8, 15)
  assert.deepEqual(old.state.cells[8][15], { kind: 'open', adjacent: 0 })
})

test('it plays a game on the clock to its end', async (t) => {
  const server = await serve(t)
  const current = await (await clientOf(t, server)).create({ ...TIC_TAC_TOE, clock: { baseMs: 100 } })
  const old = await (await released(t, server)).join(current.id)
  await current.play(0, 0)
  await old.play(1, 1)
  await until(() => old.state.winner === 2)
})
