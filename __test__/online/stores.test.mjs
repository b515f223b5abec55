// What every store must do. Those that outlive a server must also do it through kill -9.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import {
  clientOf,
  EXPERT,
  FAST,
  health,
  pair,
  playOut,
  refused,
  serve,
  STORES,
  TIC_TAC_TOE,
  TOP_ROW_WIN,
  underway,
  until,
} from '../support/online.mjs'
import { restartable } from '../support/restartable.mjs'

const LISTED = { ...TIC_TAC_TOE, listed: true }
const ids = (rooms) => rooms.map(({ id }) => id)

for (const [name, { needs, fresh }] of Object.entries(STORES)) {
  /** Two servers where the store can be shared, and else one twice. */
  async function servers(t, options) {
    const store = await fresh(t)
    const first = await serve(t, { ...options, ...store })
    return [first, store.redisUrl ? await serve(t, { ...options, ...store }) : first]
  }

  describe(`the ${name} store`, { ...needs, concurrency: true }, () => {
    test('holds a game through many checkpoints, for whoever comes when nobody has been there', async (t) => {
      const [left, right] = await servers(t, { limits: FAST })
      const client = await clientOf(t, left)
      const room = await client.create(EXPERT)
      await room.reveal(8, 8)
      const hidden = room.state.cells.flat().findIndex(({ kind }) => kind === 'hidden')
      for (let move = 0; move < 201; move++) await room.toggleFlag(Math.floor(hidden / 30), hidden % 30)
      client.close()
      await setTimeout(2500)
      const back = await (await clientOf(t, right)).join(room.id, room.token)
      assert.deepEqual([back.seat, back.state], [1, room.state])
    })

    test('lists the rooms that ask for it, as they are now', async (t) => {
      const [left, right] = await servers(t)
      const [client, visitor] = [await clientOf(t, left), await clientOf(t, right)]
      await client.create(TIC_TAC_TOE)
      const one = await client.create({ ...LISTED, clock: { baseMs: 60_000 } })
      const shown = ({ id, game, options, clock, seats, players, state }) => [
        { id, game, options, clock, seats, players, status: state.status },
      ]
      assert.deepEqual(await visitor.listRooms(), shown(one))
      const two = await visitor.join(one.id)
      await two.resign()
      assert.deepEqual(await client.listRooms(), shown(two))
      await Promise.all([one.leave(), two.leave()])
      assert.deepEqual(await visitor.listRooms(), [])
      const back = await client.join(one.id)
      assert.deepEqual(await visitor.listRooms(), shown(back))
    })

    test('lists no room whose players have been away for the grace, until one is back', async (t) => {
      const [left, right] = await servers(t, { limits: { graceMs: 1000 } })
      const [host, visitor] = [await clientOf(t, left), await clientOf(t, right)]
      const { id, token } = await host.create(LISTED)
      await setTimeout(1200)
      assert.deepEqual(ids(await visitor.listRooms()), [id])
      host.close()
      await until(async () => (await setTimeout(200), (await visitor.listRooms()).length === 0))
      await visitor.join(id, token)
      assert.deepEqual(ids(await visitor.listRooms({ game: 'in-a-row' })), [id])
    })

    test('lists 50 at a time, by game, and goes on after a room that has gone', async (t) => {
      const [left, right] = await servers(t, { limits: { ...FAST, roomsPerConnection: 100 } })
      const [client, visitor] = [await clientOf(t, left), await clientOf(t, right)]
      const rooms = await Promise.all(
        Array.from({ length: 70 }, (_, index) => client.create(index % 7 ? LISTED : { ...EXPERT, listed: true })),
      )
      const first = await visitor.listRooms()
      assert.deepEqual(
        ids(await visitor.listRooms({ game: 'minesweeper' })),
        ids(rooms.filter((_, index) => index % 7 === 0)).sort(),
      )
      await rooms.find(({ id }) => id === first.at(-1).id).leave()
      const rest = await visitor.listRooms({ after: first.at(-1).id })
      assert.deepEqual([first.length, ids([...first, ...rest])], [50, ids(rooms).sort()])
    })

    test('lets an idle room expire, from the list and the count too', async (t) => {
      const [left, right] = await servers(t, { limits: { idleMs: 1500, rooms: 1 } })
      const room = await (await clientOf(t, left)).create(LISTED)
      await until(() => room.expired)
      const client = await clientOf(t, right)
      assert.deepEqual([await client.listRooms(), (await client.create(EXPERT)).seat], [[], 1])
    })

    test('at its limit gives up a room that all have left, and none that someone has a seat in', async (t) => {
      const errors = []
      const [left, right] = await servers(t, { limits: { rooms: 4 }, onError: ({ message }) => errors.push(message) })
      const [client, away, other] = [await clientOf(t, left), await clientOf(t, left), await clientOf(t, right)]
      const kept = await away.create(TIC_TAC_TOE)
      away.close()
      const deserted = [await client.create(LISTED), await client.create({ ...TIC_TAC_TOE, computer: { level: 1 } })]
      const returnedTo = await client.create(TIC_TAC_TOE)
      for (const room of [returnedTo, ...deserted]) await room.leave()
      await client.join(returnedTo.id)

      await Promise.all(deserted.map(() => other.create(EXPERT)))
      for (const { id } of deserted) await assert.rejects(client.join(id), { code: 'ROOM_NOT_FOUND' })
      await assert.rejects(other.create(EXPERT), { code: 'UNAVAILABLE', message: /limits\.rooms/ })
      assert.match(errors.join(), /the server is full/)
      assert.deepEqual([(await other.join(kept.id, kept.token)).seat, await health(right)], [1, 200])
    })

    test('at its limit gives up a room whose players have long been away, but not one that owes a result', async (t) => {
      const [left, right] = await servers(t, { limits: { rooms: 2, idleMs: 15_000 }, onError() {} })
      const games = [
        await underway(t, { ...TIC_TAC_TOE, clock: { baseMs: 60_000 } }, left),
        await underway(t, TIC_TAC_TOE, left),
      ]
      for (const { clients } of games) for (const client of clients) client.close()
      await setTimeout(2500)
      const client = await clientOf(t, right)
      await client.create(EXPERT)
      await assert.rejects(client.create(EXPERT), { message: /limits\.rooms/ })
      await assert.rejects(client.join(games[1].one.id), { code: 'ROOM_NOT_FOUND' })
      assert.equal((await client.join(games[0].one.id)).state.moveCount, 2)
    })

    test('counts the grace of a player who is away while nobody at all is there', async (t) => {
      const [left, right] = await servers(t, { limits: { graceMs: 3000 } })
      const { one, clients } = await underway(t, TIC_TAC_TOE, left, right)
      for (const client of clients) client.close()
      await setTimeout(4500)
      assert.equal((await (await (await clientOf(t, right)).join(one.id, one.token)).claim()).ok, true)
    })

    test('keeps no room in the lobby that a computer has stepped into', async (t) => {
      const [left, right] = await servers(t, { limits: { ...FAST, roomsPerConnection: 30 } })
      const [lonely, wish] = [await clientOf(t, left), { ...TIC_TAC_TOE, computer: { level: 1, afterMs: 0 } }]
      for (let games = 0; games < 25; games++) await lonely.quickMatch(wish)
      assert.equal((await (await clientOf(t, right)).quickMatch(wish)).seat, 1)
    })

    test("has a computer's move made once, wherever its room is watched", async (t) => {
      const [left, right] = await servers(t)
      const room = await (
        await clientOf(t, left)
      ).create({ game: 'in-a-row', options: 'gomoku', computer: { level: 1 } })
      const watcher = await clientOf(t, right)
      for (let moves = 2; moves <= 6; moves += 2) {
        const [{ row, col }] = room.legalMoves()
        await room.play(row, col)
        await watcher.join(room.id)
        await until(() => room.state.turn === 1)
        await setTimeout(300)
        assert.equal(room.state.moveCount, moves)
      }
    })
  })

  if (name === 'memory') continue

  describe(`after kill -9, the ${name} store`, { ...needs, concurrency: true }, () => {
    test('has every move that was acknowledged, and the score', async (t) => {
      const server = await restartable(t, { ...(await fresh(t)), limits: FAST })
      const [one, two] = await pair(t, TIC_TAC_TOE, server)
      await playOut([one, two], TOP_ROW_WIN)
      await Promise.all([one.rematch(), two.rematch()])
      const clients = await Promise.all(Array.from({ length: 5 }, () => clientOf(t, server)))
      const teams = await Promise.all(clients.map((client) => client.create(EXPERT)))
      const flags = teams.map(() => 0)
      const flagging = teams.map(async (room, index) => {
        for (let cell = 0; (await room.toggleFlag(Math.floor(cell / 30), cell % 30).catch(() => ({}))).ok; cell++)
          flags[index]++
      })
      await until(() => flags.every((count) => count > 20))
      await server.kill()
      // So that none of them sends a move again.
      for (const client of clients) client.close()
      await Promise.all(flagging)
      await server.start()

      const client = await clientOf(t, server)
      for (const [index, { id }] of teams.entries()) {
        const kept = 99 - (await client.join(id)).state.minesLeft
        assert.ok(kept === flags[index] || kept === flags[index] + 1, `${kept} of ${flags[index]} flags`)
      }
      await until(() => one.connected && two.connected)
      await playOut([one, two], [[1, 1]])
      assert.deepEqual(one.score.wins, [1, 0])
    })

    test('has the clocks and the limit on a turn as they stood', async (t) => {
      const server = await restartable(t, { ...(await fresh(t)), limits: { turnMs: 30_000 } })
      const timed = (await underway(t, { ...TIC_TAC_TOE, clock: { baseMs: 30_000 } }, server)).one
      const waiting = (await underway(t, LISTED, server)).two
      await until(() => waiting.claimableInMs < 27_000)
      const before = [timed.remainingMs(1), waiting.claimableInMs]
      await server.kill()
      await setTimeout(3000)
      await server.start()
      await until(() =>
        [timed, waiting].every((room) => room.connected && room.players.every(({ connected }) => connected)),
      )
      for (const [index, ms] of [timed.remainingMs(1), waiting.claimableInMs].entries()) {
        assert.ok(ms > before[index] - 2900 && ms < before[index] + 1000, `${before[index]} ms became ${ms}`)
      }
      assert.deepEqual(await waiting.claim(), refused('CANNOT_CLAIM'))
    })

    test('lists its players as away until they are back', async (t) => {
      const server = await restartable(t, await fresh(t))
      const client = await clientOf(t, server)
      await client.create(LISTED)
      await server.kill()
      client.close()
      await server.start()
      const visitor = await clientOf(t, server)
      await until(async () => (await setTimeout(200), !(await visitor.listRooms())[0].players[0].connected))
    })

    test('has the results that onGameEnd had not accepted, and no others', async (t) => {
      const server = await restartable(t, await fresh(t), { isDeaf: true })
      await (await underway(t, TIC_TAC_TOE, server)).one.resign()
      await until(() => server.told.length === 1)
      await server.kill()
      await server.start({ isDeaf: false })
      await until(() => server.told.length === 2)
      assert.deepEqual(server.told[1], server.told[0])
      await server.kill('SIGTERM')
      await server.start()
      await (await underway(t, TIC_TAC_TOE, server)).two.resign()
      await until(() => server.told.at(-1).state.winner === 1)
      assert.equal(server.told.length, 3)
    })

    test('has the computer make the move that it owed, with nobody there', async (t) => {
      const server = await restartable(t, await fresh(t))
      const client = await clientOf(t, server)
      const room = await client.create({ game: 'in-a-row', options: 'gomoku', computer: { level: 5 }, listed: true })
      await room.play(7, 7)
      await server.kill()
      client.close()
      await server.start()
      await setTimeout(6000)
      const visitor = await clientOf(t, server)
      assert.deepEqual([(await visitor.join(room.id)).state.moveCount, ids(await visitor.listRooms())], [2, [room.id]])
    })
  })
}
