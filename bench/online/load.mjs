// Players that speak Socket.IO's framing on a bare WebSocket. They cost less than the server, so it is what is measured.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { WebSocket } from 'ws'

const key = () => randomBytes(16).toString('base64url')

const open = new Set()

/** Closes the connections to these ports. One that ends in any other way fails the run. */
export function hangUp(ports) {
  for (const socket of open)
    if (ports.includes(Number(new URL(socket.url).port)) && open.delete(socket)) socket.terminate()
}

/** Resolves once Socket.IO's handshake is over. `greeting` is what the client says in it. */
export function openSocket(url, greeting, hear) {
  const socket = new WebSocket(`${url}?EIO=4&transport=websocket`)
  open.add(socket)
  socket.on('close', () => open.delete(socket) && assert.fail(`the server at ${url} hung up`))
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (bytes) => {
      const frame = bytes.toString()
      if (frame === '2') socket.send('3')
      else if (frame.startsWith('0')) socket.send(`40${greeting}`)
      else if (frame.startsWith('40')) resolve(socket)
      else hear(frame)
    })
  })
}

class Player {
  member = key()
  seq = 0
  movesHeard = 0

  static async connect(port) {
    const player = new Player()
    player.socket = await openSocket(`ws://127.0.0.1:${port}/gridplay/socket/`, '{"protocol":1}', (frame) => {
      if (frame.startsWith('43')) player.onReply(frame)
      else if (frame.startsWith('42["update"')) player.movesHeard += 1
    })
    return player
  }

  /** Resolves to the reply, as JSON text. */
  async request(name, fields) {
    this.socket.send(`421${JSON.stringify([name, { member: this.member, ...fields }])}`)
    const frame = await new Promise((resolve) => (this.onReply = resolve))
    if (/^431\[\{"(error|refusal|revision)"/.test(frame)) throw new Error(`${name} did not count: ${frame}`)
    return frame.slice(4, -1)
  }

  act(action) {
    return this.request('act', { seq: ++this.seq, action })
  }
}

/** Moves that fill a board with no five in a row: pairs of one colour, shifted from each row to the next. */
export function drawnGame(side) {
  const colours = [[], []]
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) colours[((col >> 1) + row) % 2].push({ type: 'play', row, col })
  }
  const pairs = Math.min(colours[0].length, colours[1].length)
  return Array.from({ length: 2 * pairs }, (_, move) => colours[move % 2][move >> 1])
}

/** Gives what opens a room of gomoku, whose two players have connections of their own, one to each port. */
export function gomoku(side) {
  const moves = drawnGame(side)
  const options = { rows: side, cols: side, winLength: 5 }
  return async (ports) => {
    const players = await Promise.all(ports.map(Player.connect))
    const { snapshot } = JSON.parse(await players[0].request('create', { claim: key(), game: 'in-a-row', options }))
    await players[1].request('join', { room: snapshot.room, claim: key() })
    let played = 0
    return {
      players,
      async move() {
        if (played === moves.length) {
          for (const player of players) await player.act({ type: 'rematch' })
          players.reverse()
          played = 0
        }
        await players[played % 2].act(moves[played++])
      },
    }
  }
}

/** Spreads rooms evenly. Where there are several servers, a room's players are on different ones. */
export async function openRooms(ports, count, openRoom) {
  const rooms = []
  const openNext = (_, offset) => openRoom([0, 1].map((seat) => ports[(rooms.length + offset + seat) % ports.length]))
  while (rooms.length < count) {
    rooms.push(...(await Promise.all(Array.from({ length: Math.min(50, count - rooms.length) }, openNext))))
  }
  return rooms
}

/** Each room moves as soon as its last move is acknowledged, or once every `paceMs`. Resolves to the latencies. */
export async function play(rooms, { seconds = Infinity, moves = Infinity, paceMs = 0 }) {
  const latencies = []
  const start = performance.now()
  const end = start + seconds * 1000
  await Promise.all(
    rooms.map(async (room, index) => {
      for (let move = 0; move < moves && performance.now() < end; move++) {
        if (paceMs) {
          const due = start + (move + index / rooms.length) * paceMs
          if (due >= end) return
          await setTimeout(Math.max(0, due - performance.now()))
        }
        const sent = performance.now()
        await room.move()
        latencies.push(performance.now() - sent)
      }
    }),
  )
  return latencies
}
