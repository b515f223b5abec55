// What computer players that never rest cost the people in other rooms.
import { setTimeout } from 'node:timers/promises'
import { connect } from 'gridplay/client'
import { random } from '../../__test__/support/random.mjs'
import { printTable, quantile } from '../support/report.mjs'
import { measure, start } from './cluster.mjs'
import { gomoku, openRooms, play } from './load.mjs'

const GAMES = 100

/** Answers level 5 at once, at random, until the client is closed. It notes how long each reply took. */
async function spar(client, { pick }, waits) {
  const room = await client.create({ game: 'in-a-row', options: 'gomoku', computer: { level: 5 } })
  while (room.connected) {
    if (room.state.status !== 'playing') await room.rematch()
    if (room.state.turn === room.seat) await room.play(...Object.values(pick(room.legalMoves())))
    const began = performance.now()
    while (room.connected && room.state.status === 'playing' && room.state.turn !== room.seat) await setTimeout(50)
    if (room.connected) waits.push(performance.now() - began)
  }
}

export async function besideComputers(roomCount) {
  const cluster = await start({ kind: 'gridplay', onDisk: true })
  const rooms = await openRooms(cluster.ports, roomCount, gomoku(15))
  await play(rooms, { moves: 10 })
  const paced = () => measure(cluster, rooms, { seconds: 15, paceMs: 1000 })
  const alone = await paced()

  const clients = await Promise.all(
    Array.from({ length: GAMES }, () => connect(`http://127.0.0.1:${cluster.ports[0]}`)),
  )
  const waits = []
  const sparring = Promise.allSettled(clients.map((client, seed) => spar(client, random(seed + 1), waits)))
  const beside = await paced()
  for (const client of clients) client.close()
  await sparring
  await cluster.stop()
  printTable(`${roomCount} rooms on disk at one move a second, beside games of gomoku against level 5:`, [
    ['Games', 'p50 ms', 'p99 ms', "The computer's reply, p50 ms"],
    [0, alone.p50, alone.p99, ''],
    [GAMES, beside.p50, beside.p99, quantile(waits, 0.5)],
  ])
}
