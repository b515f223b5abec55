// A property test of the server's reader. FUZZ_SECONDS=600 runs it for that long, and FUZZ_SEED picks the first seed.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { agree, key, pair, serve, socketTo, TIC_TAC_TOE } from '../support/online.mjs'
import { random } from '../support/random.mjs'
import { folderFor, needsRedis, startRedis } from '../support/redis.mjs'

const { FUZZ_SECONDS = 0, FUZZ_SEED = 1 } = process.env
const ERRORS = ['INVALID_ARGUMENT', 'OUT_OF_BOUNDS', 'TOO_LARGE', 'ROOM_NOT_FOUND', 'UNAVAILABLE']
const ODD = [
  [null, true, 0, -1, 1.5, 2 ** 31, 2 ** 32 + 1, 2 ** 53, 1e308],
  ['', '0', '*', '__proto__', 'constructor', '\ud800', '\0', 'x'.repeat(500)],
  [[], [[0]], {}, { length: 1e9 }, { toString: 1, valueOf: 1 }, Buffer.of(1), JSON.parse('{"__proto__":{"seed":1}}')],
].flat()
const FIELDS = [
  'seed',
  'preset',
  'rows',
  'mines',
  'noGuess',
  'gravity',
  'seats',
  'clock',
  'computer',
  'listed',
  'seen',
  'start',
  'fouls',
  'token',
  'type',
  '__proto__',
  'toJSON',
]

function requestsFrom(seed, rooms) {
  const { below, pick } = random(seed)
  const [members, tokens] = [
    [key(), key(), key()],
    [key(), key(), key()],
  ]
  let seq = 0
  const size = () => ({ rows: pick([1, 3, 4, 4, 5]), cols: pick([1, 3, 4, 4, 5]) })
  const games = [
    () => ({ game: 'in-a-row', options: { ...size(), winLength: 2 + below(2), gravity: !below(2) } }),
    () => ({ game: 'in-a-row', options: 'renju', clock: { baseMs: pick([1, 20, 60_000]), incrementMs: below(9) } }),
    () => ({ ...TIC_TAC_TOE, listed: !below(2), computer: { level: 1 }, clock: { moveMs: pick([1, 60_000]) } }),
    () => ({
      game: 'minesweeper',
      listed: !below(2),
      seats: 1 + below(3),
      options: { ...size(), mines: below(5), noGuess: !below(9), firstClick: pick(['any', 'safe', 'opening']) },
    }),
  ]
  const onCell = (type) => ({ type, row: below(4), col: below(4) })
  const moves = {
    'in-a-row': () =>
      below(30) ? pick([onCell('play'), { type: 'drop', col: below(4) }]) : { type: pick(['resign', 'pass']) },
    minesweeper: () => ({
      ...onCell(pick(['reveal', 'reveal', 'toggleFlag', 'chord', 'setMark', 'cycleMark', 'flagChord'])),
      mark: pick(['flag', 'question', 'none']),
    }),
  }
  const talk = () =>
    pick([
      { type: pick(['requestUndo', 'requestUndo', 'rematch', 'rematch', 'claim', 'ready', 'giveUp', 'offerDraw']) },
      { type: 'addComputer', level: 1 + below(2) },
      { type: pick(['answerUndo', 'answerRematch', 'answerDraw']), accept: below(4) > 0 },
    ])

  function valid() {
    const [member, room, roll] = [pick(members), rooms.at(-1), rooms.length > 0 ? below(100) : 0]
    if (roll < 2) return [below(4) ? 'create' : 'seek', { member, claim: pick(tokens), ...pick(games)() }]
    if (roll < 12) return ['join', { member, room: room.room, token: pick(tokens), claim: pick(tokens) }]
    if (roll < 14) return [pick(['leave', 'finished']), { member }]
    if (roll < 15) return ['withdraw', { claim: pick(tokens), room: pick([room.room, undefined]), member }]
    if (roll < 16) return ['list', { game: room.game, after: pick([room.room, undefined]) }]
    const seen = below(9) ? undefined : { round: below(2), moveCount: below(3), pending: pick(['undo', undefined]) }
    const action = below(3) ? moves[room.game]() : talk()
    return ['act', { member, seq: below(20) ? ++seq : 1 + below(seq + 1), action, seen }]
  }

  function mutate(value) {
    if (typeof value !== 'object' || !below(5)) return pick(ODD)
    const name = below(4) ? pick(Object.keys(value)) : pick(FIELDS)
    return { ...value, [name]: below(6) ? mutate(Object.hasOwn(value, name) ? value[name] : 0) : undefined }
  }

  function next() {
    const [name, request] = valid()
    if (!below(50)) return [pick(['error', 'update', '', 7, '__proto__']), request]
    return [name, below(4) ? request : mutate(request)]
  }

  /** A request as Socket.IO frames it, with a few characters replaced. */
  function garbled() {
    const characters = [...`${pick(['2', '21', '31', '51-', '0', '0/x,', '1', '4'])}${JSON.stringify(next())}`]
    for (let edits = below(3); edits > 0; edits--) characters[below(characters.length)] = pick([...'[]{}",:-09\\', ''])
    return characters.join('')
  }

  return { next, garbled }
}

/** A client's view, built from the protocol document alone. */
function follow(views, { room, revision, changed, faces, questioned = [], state, table }) {
  const view = views.get(room)
  if (view?.revision !== revision - 1) return
  const board = [...view.faces]
  changed.forEach((index, position) => (board[index] = faces[position]))
  const marks = [...view.questioned.filter((index) => !changed.includes(index)), ...questioned]
  const { moveCount, lastMove, cols } = { ...view.state, ...state }
  const moves = view.moves && [...view.moves, lastMove?.row * cols + lastMove?.col].slice(0, moveCount)
  views.set(room, {
    ...view,
    ...(moves && { moves }),
    questioned: marks.sort((a, b) => a - b),
    revision,
    faces: board.join(''),
    state: { ...view.state, ...state },
    table: table ?? view.table,
  })
}

async function runSeed(t, seed, store, tally) {
  const failures = []
  const server = await serve(t, {
    ...store,
    limits: { messagesPerSecond: 1e6, newRoomsPerHour: 1e6, rooms: 1e6 },
    onError: (error) => failures.push(error),
    onGameEnd: seed % 4 < 2 ? undefined : () => {},
  })
  const bystanders = await pair(t, TIC_TAC_TOE, server)
  const untouched = bystanders[0].state
  const [rooms, views] = [[], new Map()]
  const requests = requestsFrom(seed, rooms)
  const socket = await socketTo(t, server)
  socket.on('update', (update) => follow(views, update))

  for (let count = 0; count < 800; count++) {
    const [name, request] = requests.next()
    const context = `seed ${seed}, ${name} ${JSON.stringify(request)}`
    const reply = await socket
      .timeout(20_000)
      .emitWithAck(name, request)
      .catch(() => assert.fail(`no reply: ${context}`))
    assert.deepEqual(failures, [], context)
    if (reply.error) assert.ok(ERRORS.includes(reply.error.code) && reply.error.message.length < 400, context)
    if (reply.update) follow(views, reply.update)
    if (reply.snapshot) {
      const snapshot = { questioned: [], ...reply.snapshot }
      if (name === 'create') rooms.push(snapshot)
      if (views.get(snapshot.room)?.revision === snapshot.revision)
        assert.deepEqual(views.get(snapshot.room), snapshot, context)
      if (['ready', 'playing'].includes(snapshot.state.status)) assert.doesNotMatch(snapshot.faces, /[MXW]/, context)
      views.set(snapshot.room, snapshot)
    }
    const kind = Object.keys(reply)[0] ?? 'left'
    tally[kind] = (tally[kind] ?? 0) + 1
  }

  for (let count = 0; count < 10; count++) {
    const garbler = await socketTo(t, server)
    for (let frame = 0; frame < 3; frame++) garbler.io.engine.write(requests.garbled())
    garbler.close()
  }
  assert.equal(bystanders[0].state, untouched)
  assert.equal((await bystanders[0].rematch()).ok, true)
  await agree(...bystanders)
  assert.deepEqual([failures, {}.seed], [[], undefined], `seed ${seed}`)
}

test('any message gets a verdict or a coded error, updates add up to snapshots, and other rooms are untouched', async (t) => {
  const [deadline, tally] = [Date.now() + FUZZ_SECONDS * 1000, {}]
  const redis = needsRedis.skip ? undefined : await startRedis([])
  t.after(() => redis?.kill())
  let seed = Number(FUZZ_SEED)
  do {
    const cleanups = []
    const scope = { after: (cleanup) => cleanups.unshift(cleanup) }
    const stores = [{ dataDir: null }, { dataDir: folderFor() }, { redisUrl: redis?.url, dataDir: null }]
    await runSeed(scope, seed, stores[seed++ % 3], tally).finally(async () => {
      for (const cleanup of cleanups) await cleanup()
    })
  } while (Date.now() < deadline || seed - FUZZ_SEED < 3)
  t.diagnostic(`${seed - FUZZ_SEED} seeds: ${JSON.stringify(tally)}`)
  for (const kind of ['error', 'snapshot', 'update', 'refusal']) assert.ok(tally[kind] > 0, `no reply was a ${kind}`)
})
