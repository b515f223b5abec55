// Installs the peers, and makes players of them. `cpuMs` is the CPU time that a player's process has used so far.
import { execFileSync, execSync, spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

const SIZE = 15

/** figrid takes this much off the time that it is given. */
const FIGRID_RESERVE_MS = 150

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

export function ownCpuMs() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

export function gomokuai() {
  execSync('npm install --no-package-lock --ignore-scripts --loglevel=error', { cwd: here('.'), stdio: 'ignore' })
  const { bestMove } = createRequire(import.meta.url)('gomokuai')
  return {
    move({ state }) {
      // It plays mark 2.
      const marks = state.cells.flat().map((cell) => (cell === 0 ? 0 : cell === state.turn ? 2 : 1))
      const { x, y } = bestMove(marks, SIZE)
      return { row: y, col: x }
    },
    cpuMs: ownCpuMs,
  }
}

function installFigrid() {
  const program = here(`target/bin/pbrain-figrid${process.platform === 'win32' ? '.exe' : ''}`)
  if (!existsSync(program)) {
    const crate = ['figrid-board', '--version', '1.2.0', '--features', 'embed-weights,codebook-eval']
    execFileSync('cargo', ['install', ...crate, '--bin', 'pbrain-figrid', '--root', here('target')], {
      env: { ...process.env, CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: 'fallback' },
      stdio: ['ignore', 2, 2],
    })
  }
  return program
}

/** Speaks the Piskvork protocol. */
export async function figrid(timeMs) {
  const child = spawn(installFigrid(), { stdio: ['pipe', 'pipe', 'inherit'] })
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  async function ask(commands, answer) {
    child.stdin.write(`${commands.join('\n')}\n`)
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (answer.test(line.value)) return line.value
    }
    throw new Error('figrid ended without an answer')
  }
  const start = () => ask([`START ${SIZE}`], /^OK/)
  await start()
  let expected = ''
  return {
    async move(game) {
      const moves = game.moves()
      const isNewGame = JSON.stringify(moves.slice(0, -1)) !== expected
      if (isNewGame) await start()
      const pieces = moves.map(({ row, col }, index) => `${col},${row},${(moves.length - index) % 2 === 0 ? 1 : 2}`)
      const settings = ['INFO rule 0', `INFO timeout_turn ${timeMs + FIGRID_RESERVE_MS}`]
      const position = isNewGame ? ['BOARD', ...pieces, 'DONE'] : [`TURN ${moves.at(-1).col},${moves.at(-1).row}`]
      const [col, row] = (await ask([...settings, ...position], /^\d+,\d+/)).split(',').map(Number)
      expected = JSON.stringify([...moves, { row, col }])
      return { row, col }
    },
    /** Known on Linux only. */
    cpuMs() {
      const path = `/proc/${child.pid}/schedstat`
      return existsSync(path) ? Number.parseInt(readFileSync(path, 'utf8')) / 1e6 : NaN
    },
    close: () => child.stdin.end('END\n'),
  }
}
