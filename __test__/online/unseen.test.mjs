// A call means what its player saw when making it, however late it arrives.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import {
  agree,
  balancer,
  clientOf,
  EXPERT,
  pair,
  refused,
  serve,
  TIC_TAC_TOE,
  underway,
  until,
} from '../support/online.mjs'
import { wireTo } from '../support/wire.mjs'

/** Each cuts a player off, and returns the function that lets them back. */
const outages = {
  reconnecting: async (wire, room) => {
    wire.stall()
    wire.cut()
    await until(() => !room.connected)
    return wire.resume
  },
  'on a stalled link': async (wire) => (wire.stall(), () => setTimeout(1000).then(wire.resume)),
}

for (const [name, cutOff] of Object.entries(outages)) {
  describe(`a call that is made ${name}`, { concurrency: true }, () => {
    async function during(t, open, call, meanwhile) {
      const server = await serve(t)
      const wire = await wireTo(t, server)
      const { one, two } = await open(server, wire)
      const letBack = await cutOff(wire, two)
      const calling = call(two)
      await meanwhile(one)
      await letBack()
      const result = await calling
      await agree(one, two)
      return { result, state: one.state, pending: one.pending }
    }
    const duel = (t) => (server, wire) => underway(t, TIC_TAC_TOE, server, wire)

    test('out of turn is not played as the reply to a move that came meanwhile', async (t) => {
      const { result, state } = await during(
        t,
        duel(t),
        (two) => two.play(2, 2),
        (one) => one.play(0, 1),
      )
      assert.deepEqual([result, state.moveCount], [refused('NOT_YOUR_TURN'), 3])
    })

    test('in turn is played, though something else has happened', async (t) => {
      const open = async (server, wire) => {
        const { one, two } = await underway(t, TIC_TAC_TOE, wire, server)
        return { one: two, two: one }
      }
      const { result, state } = await during(
        t,
        open,
        (two) => two.play(2, 2),
        (one) => one.offerDraw(),
      )
      assert.deepEqual([result.ok, state.moveCount], [true, 3])
    })

    test('does not accept a request that came later', async (t) => {
      const open = async (server, wire) => {
        const { one, two } = await underway(t, TIC_TAC_TOE, server, wire)
        await one.offerDraw()
        await agree(one, two)
        return { one, two }
      }
      const moveAndOffer = (one) => one.play(0, 1).then(one.offerDraw)
      const { result, state, pending } = await during(t, open, (two) => two.answerDraw(true), moveAndOffer)
      assert.deepEqual([result, state.status, pending.kind], [refused('NOTHING_TO_ANSWER'), 'playing', 'draw'])
    })

    test('offers a draw in no later position', async (t) => {
      const moveAndOffer = (one) => one.play(0, 1).then(one.offerDraw)
      const { result, state } = await during(t, duel(t), (two) => two.offerDraw(), moveAndOffer)
      assert.deepEqual([result.ok, state.status], [false, 'playing'])
    })

    test("counts beside a team-mate's moves", async (t) => {
      const open = (server, wire) => pair(t, EXPERT, server, wire).then(([one, two]) => ({ one, two }))
      const { result, state } = await during(
        t,
        open,
        (two) => two.toggleFlag(0, 0),
        (one) => one.toggleFlag(0, 1),
      )
      assert.deepEqual([result.ok, state.minesLeft], [true, 97])
    })
  })
}

test("a click does not land on a team's next board", async (t) => {
  const server = await serve(t)
  const wire = await wireTo(t, server)
  const [one, two] = await pair(t, EXPERT, server, wire)
  await outages.reconnecting(wire, two)
  const revealing = two.reveal(8, 8)
  await until(() => !one.players[1].connected)
  await one.rematch()
  wire.resume()
  assert.deepEqual([await revealing, two.state.status], [refused('GAME_OVER'), 'ready'])
})

test('a program that moves for both sides need not wait for the news', async (t) => {
  const server = await serve(t)
  const proxy = await balancer(t, server)
  const [one, two] = await pair(t, TIC_TAC_TOE, server, proxy)
  proxy.drop = (frame) => frame.startsWith('42["update"')
  await one.play(0, 0)
  assert.deepEqual([two.state.moveCount, (await two.play(1, 1)).ok, two.state.moveCount], [0, true, 2])
})

test('a second tap does not answer a reply that is already on its way', async (t) => {
  const wire = await wireTo(t, await serve(t))
  const room = await (await clientOf(t, wire)).create({ ...TIC_TAC_TOE, options: 'gomoku', computer: { level: 1 } })
  wire.stall((direction) => direction === 'down')
  const taps = Promise.all([room.play(7, 7), room.play(0, 0)])
  await setTimeout(500)
  wire.resume()
  assert.deepEqual([(await taps)[1], room.state.cells[0][0]], [refused('NOT_YOUR_TURN'), 0])
})

test('an offer of a draw that waits behind its own move is made after it', async (t) => {
  const { one } = await underway(t, TIC_TAC_TOE, await serve(t))
  await Promise.all([one.play(2, 2), one.offerDraw()])
  assert.deepEqual(one.pending, { kind: 'draw', seat: 1 })
})

test("calls that wait behind their player's own rematch are for the new game", async (t) => {
  const room = await (await clientOf(t, await serve(t))).create(EXPERT)
  await Promise.all([
    room.rematch(),
    room.toggleFlag(0, 0),
    room.rematch(),
    room.toggleFlag(0, 1),
    room.toggleFlag(0, 2),
  ])
  assert.equal(room.state.minesLeft, 97)
})
