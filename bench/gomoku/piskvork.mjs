// Makes a player of a program that speaks the Piskvork protocol.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { createInterface } from 'node:readline'

/** How long past its limit a program is waited for. */
const PATIENCE_MS = 30_000

/** `rule` is the protocol's number for it. The program runs in its own folder, where it may have its settings. */
export async function piskvork(program, { rule, timeMs }) {
  const child = spawn(program, { cwd: dirname(program), stdio: ['pipe', 'pipe', 'inherit'] })
  await once(child, 'spawn')
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  async function ask(commands, answer) {
    child.stdin.write(`${commands.join('\n')}\n`)
    const patience = setTimeout(() => child.kill(), timeMs + PATIENCE_MS)
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.startsWith('ERROR')) throw new Error(`${program} says: ${line.value}`)
      if (!answer.test(line.value)) continue
      clearTimeout(patience)
      return line.value
    }
    throw new Error(`${program} gave no answer to ${commands[0]}`)
  }
  /** Rapfi drops commands for a moment after it has given its move. */
  async function untilListening() {
    const asking = setInterval(() => child.stdin.write('ABOUT\n'), 10)
    await ask(['ABOUT'], /^(?!MESSAGE|DEBUG)/).finally(() => clearInterval(asking))
  }
  let expected = ''
  /** Outside the clock, as a program may clear its tables here. */
  async function prepare(game) {
    await untilListening()
    if (JSON.stringify(game.moves().slice(0, -1)) === expected) return
    expected = ''
    await ask([`START ${game.options.rows}`, `INFO rule ${rule}`, `INFO timeout_turn ${timeMs}`], /^OK/)
  }
  return {
    prepare,
    async move(game) {
      const moves = game.moves()
      const pieces = moves.map(({ row, col }, index) => `${col},${row},${(moves.length - index) % 2 === 0 ? 1 : 2}`)
      const position = expected ? [`TURN ${moves.at(-1).col},${moves.at(-1).row}`] : ['BOARD', ...pieces, 'DONE']
      const [col, row] = (await ask(position, /^\d+,\d+/)).split(',').map(Number)
      expected = JSON.stringify([...moves, { row, col }])
      return { row, col }
    },
    /** Known on Linux only, in ticks of 10 ms that even out over a match. */
    cpuMs() {
      const path = `/proc/${child.pid}/stat`
      if (!existsSync(path)) return NaN
      const [user, system] = readFileSync(path, 'utf8').split(') ').at(-1).split(' ').slice(11, 13)
      return 10 * (Number(user) + Number(system))
    },
    close: () => untilListening().then(() => child.stdin.end('END\n')),
  }
}
