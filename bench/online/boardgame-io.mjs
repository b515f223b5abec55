// The peer: gomoku on boardgame.io's server, and players that speak its protocol.
import { execSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { createRequire } from 'node:module'
import { drawnGame, openSocket } from './load.mjs'

const MANIFEST = new URL('peer/package.json', import.meta.url)
const SIDE = 15
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
]

export function install() {
  const cwd = new URL('.', MANIFEST)
  execSync('npm install --no-package-lock --ignore-scripts --loglevel=error', { cwd, stdio: 'ignore' })
}

/** Looks only at the lines through the last move. */
function makesFive(cells, row, col, player) {
  const isOwn = (r, c) => r >= 0 && r < SIDE && c >= 0 && c < SIDE && cells[r * SIDE + c] === player
  const run = (down, right) => {
    let length = 0
    while (isOwn(row + down * (length + 1), col + right * (length + 1))) length++
    return length
  }
  return DIRECTIONS.some(([down, right]) => run(down, right) + run(-down, -right) >= 4)
}

export async function host({ dataDir }) {
  const require = createRequire(MANIFEST)
  const [{ Server, FlatFile }, { INVALID_MOVE }] = [require('boardgame.io/server'), require('boardgame.io/core')]
  const gomoku = {
    name: 'gomoku',
    setup: () => ({ cells: Array.from({ length: SIDE * SIDE }, () => 0), placed: 0, winner: 0 }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      play({ G, playerID }, row, col) {
        const player = Number(playerID) + 1
        if (G.cells[row * SIDE + col] !== 0) return INVALID_MOVE
        if (makesFive(G.cells, row, col, player)) G.winner = player
        G.cells[row * SIDE + col] = player
        G.placed += 1
      },
    },
    endIf: ({ G }) => (G.winner || G.placed === SIDE * SIDE ? { winner: G.winner } : undefined),
  }
  const db = dataDir ? new FlatFile({ dir: dataDir }) : undefined
  const { appServer } = await Server({ games: [gomoku], origins: [], db }).run({ port: { port: 0, host: '127.0.0.1' } })
  return appServer.address()
}

/** It has no acknowledgements: a move has counted when the state after it arrives, as it does for both players. */
class Player {
  seq = 0
  movesHeard = 0

  static async connect(port, id) {
    const player = Object.assign(new Player(), { id })
    player.socket = await openSocket(`ws://127.0.0.1:${port}/socket.io/`, '/gomoku,', (frame) => {
      if (frame.startsWith('42/gomoku,["update"')) player.movesHeard += 1
      if (player.isReply?.(frame)) player.onReply()
    })
    return player
  }

  send(event, isReply) {
    this.socket.send(`42/gomoku,${JSON.stringify(event)}`)
    return new Promise((resolve) => Object.assign(this, { isReply, onReply: resolve }))
  }

  sync(match) {
    return this.send(['sync', match, this.id, null, 2], (frame) => frame.startsWith('42/gomoku,["sync"'))
  }

  play(match, stateId, { row, col }) {
    const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [row, col], playerID: this.id } }
    this.seq += 1
    return this.send(['update', action, stateId, match, this.id], (frame) => frame.includes(`"placed":${stateId + 1},`))
  }
}

const MOVES = drawnGame(SIDE)

export async function openRoom([port]) {
  const players = await Promise.all(['0', '1'].map((id) => Player.connect(port, id)))
  let [match, played] = []
  async function begin() {
    ;[match, played] = [randomUUID(), 0]
    for (const player of players) await player.sync(match)
  }
  await begin()
  return {
    players,
    async move() {
      if (played === MOVES.length) await begin()
      await players[played % 2].play(match, played, MOVES[played++])
    },
  }
}
