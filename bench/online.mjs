// The server under load, beside boardgame.io's and a bare Socket.IO echo. docs/benchmarks/online.md gives the method.
import { parseArgs } from 'node:util'
import { needsRedis } from '../__test__/support/redis.mjs'
import * as boardgameIo from './online/boardgame-io.mjs'
import { measure, start } from './online/cluster.mjs'
import { besideComputers } from './online/computers.mjs'
import { gomoku, openRooms, play } from './online/load.mjs'
import { printTable } from './support/report.mjs'

const ROUNDS = 9

// `--only` is a pattern for the names of gridplay's setups.
const { values: flags } = parseArgs({
  options: {
    rooms: { type: 'string', default: '1000' },
    seconds: { type: 'string', default: '2' },
    only: { type: 'string' },
  },
})

const ROOMS = Number(flags.rooms)

const SETUPS = [
  { name: 'Socket.IO echo', kind: 'echo' },
  { name: 'Echo, relayed to the opponent', kind: 'relay' },
  { name: 'boardgame.io', kind: 'peer' },
  { name: 'boardgame.io, file store', kind: 'peer', onDisk: true },
  { name: 'Memory', kind: 'gridplay' },
  { name: 'Memory, wasm', kind: 'gridplay', backend: 'wasm' },
  { name: 'Disk', kind: 'gridplay', onDisk: true },
  { name: 'One server and Redis', kind: 'gridplay', shared: true },
  { name: 'Two servers and Redis', kind: 'gridplay', shared: true, servers: 2 },
].filter(
  ({ name, kind, shared }) =>
    (kind !== 'gridplay' || new RegExp(flags.only ?? '').test(name)) && !(shared && needsRedis.skip),
)

// Setups without Redis have no figure for it.
const orBlank = (value) => (Number.isNaN(value) ? '' : value)

async function manyRooms() {
  const runs = []
  for (const setup of SETUPS) {
    const cluster = await start(setup)
    const empty = await cluster.usage('memory')
    const rooms = await openRooms(cluster.ports, ROOMS, setup.kind === 'peer' ? boardgameIo.openRoom : gomoku(15))
    await play(rooms, { moves: 30 })
    runs.push({ ...setup, cluster, rooms, empty, full: await cluster.usage('memory'), rounds: [] })
  }
  // The setups take turns, so that a slow spell of the machine does not fall on one of them.
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs)
      run.rounds.push(await measure(run.cluster, run.rooms, { seconds: Number(flags.seconds), settles: true }))
  }
  for (const run of runs) {
    run.busy = run.rounds.sort((a, b) => a.rate - b.rate)[ROUNDS >> 1]
    run.paced = await measure(run.cluster, run.rooms, { seconds: 3, paceMs: 1000 })
    const players = run.rooms.flatMap((room) => room.players)
    const total = (field) => players.reduce((sum, player) => sum + player[field], 0)
    if (run.kind !== 'echo' && total('movesHeard') < total('seq') - ROOMS)
      throw new Error(`${run.name} lost broadcasts`)
    await run.cluster.stop()
  }

  const rateOf = (kind) => runs.find((run) => run.kind === kind).busy.rate
  printTable(`${ROOMS} rooms, each moving as fast as it can (the median of ${ROUNDS} rounds):`, [
    [
      'Setup',
      'Moves/s',
      '÷ boardgame.io',
      '÷ the relaying echo',
      'p50 ms',
      'p99 ms',
      'Server CPU µs/move',
      'Redis CPU µs/move',
    ],
    ...runs.map(({ name, busy }) => [
      name,
      busy.rate,
      busy.rate / rateOf('peer'),
      busy.rate / rateOf('relay'),
      busy.p50,
      busy.p99,
      busy.cpu,
      orBlank(busy.redisCpu),
    ]),
  ])
  printTable('The same rooms at one move a second, and their memory after 30 moves, two connections included:', [
    ['Setup', 'p50 ms', 'p99 ms', 'Server CPU µs/move', 'Heap KB/room', 'Resident KB/room', 'Redis KB/room'],
    ...runs.map(({ name, paced, empty, full }) => [
      name,
      paced.p50,
      paced.p99,
      paced.cpu,
      ...['live', 'rss', 'redisBytes'].map((field) => orBlank((full[field] - empty[field]) / ROOMS / 1000)),
    ]),
  ])
  const shared = runs.find((run) => run.servers === 2)
  if (shared) printProjection(shared)
}

function printProjection({ busy, empty, full }) {
  const [rooms, movesPerSecond] = [100_000, 20_000]
  const gigabytes = (field) => (((full[field] - empty[field]) / ROOMS) * rooms) / 1e9
  printTable('On paper, from the two servers: 100,000 rooms with a move every five seconds:', [
    ['Server cores', 'Server GB', 'Redis cores', 'Redis GB'],
    [
      (movesPerSecond * busy.cpu) / 1e6,
      gigabytes('rss'),
      (movesPerSecond * busy.redisCpu) / 1e6,
      gigabytes('redisBytes'),
    ],
  ])
}

async function redisWork() {
  const rows = []
  for (const servers of [2, 6]) {
    const cluster = await start({ kind: 'gridplay', shared: true, servers })
    const rooms = await openRooms(cluster.ports, ROOMS, gomoku(15))
    await play(rooms, { moves: 4 })
    const { redisCommands, redisIn, redisOut, redisCpu } = await measure(cluster, rooms, { moves: 10, paceMs: 1000 })
    rows.push([servers, redisCommands, redisIn, redisOut, redisCpu])
    await cluster.stop()
  }
  printTable(`Redis's work for a move, with ${ROOMS} rooms at one move a second, heartbeats and sweeps included:`, [
    ['Servers', 'Commands', 'Bytes in', 'Bytes out', 'CPU µs'],
    ...rows,
  ])
}

async function longGames() {
  const rows = []
  for (const setup of SETUPS.filter(({ kind, servers }) => kind === 'gridplay' && !servers)) {
    const cluster = await start(setup)
    const stages = []
    for (const [side, moves] of [
      [15, 2000],
      [100, 0],
      [100, 7000],
    ]) {
      const rooms = await openRooms(cluster.ports, 4, gomoku(side))
      await play(rooms, { moves })
      stages.push({ rooms, costs: [] })
    }
    // The stages take turns too. Means, so that the checkpoints of a long game count.
    for (let round = 0; round < 10; round++) {
      for (const { rooms, costs } of stages) costs.push((await measure(cluster, rooms, { moves: 200 })).cpu)
    }
    const [small, early, late] = stages.map(({ costs }) => costs.reduce((sum, cost) => sum + cost) / costs.length)
    rows.push([setup.name, small, early, late, late / early])
    await cluster.stop()
  }
  printTable('Server CPU µs/move by board and by stage of the game, in 4 rooms:', [
    ['Setup', '15×15', '100×100, moves 1–2,000', '100×100, moves 7,001–9,000', 'Late ÷ early'],
    ...rows,
  ])
}

if (needsRedis.skip) console.log(`Leaving out Redis: ${needsRedis.skip}`)
boardgameIo.install()
await manyRooms()
if (SETUPS.some(({ shared }) => shared)) await redisWork()
await besideComputers(ROOMS)
await longGames()
