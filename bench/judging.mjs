// The time of a review, and the calibration of estimates. Parts: time, calibration. See docs/benchmarks/judging.md.
import { execFileSync } from 'node:child_process'
import { parseArgs } from 'node:util'
import * as native from 'gridplay'
import * as wasm from 'gridplay/wasm'
import { median, printTable } from './support/report.mjs'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '2000' },
    work: { type: 'string', default: '1000000' },
    seed: { type: 'string', default: 'check' },
    'no-simd': { type: 'boolean' },
  },
})
// As in a browser that lacks it.
if (values['no-simd']) WebAssembly.validate = () => false

/** The first games between two players of a level that last long enough, cut at that length. */
async function games(preset, level, length, count) {
  const found = []
  for (let seed = 0; found.length < count; seed++) {
    const game = new native.InARow(preset)
    while (game.state.status === 'playing' && game.state.moveCount < length) {
      const { row, col } = await game.bestMove({ level, seed })
      game.play(row, col)
    }
    if (game.state.moveCount === length) found.push(game.save())
  }
  return found
}

async function time() {
  const rows = [['Games', 'Build', 'Median, s', 'Slowest, s', 'Moves proven']]
  for (const [preset, level, length, count] of [
    ['gomoku', 4, 40, 3],
    ['connect-four', 2, 24, 10],
  ]) {
    const saves = await games(preset, level, length, count)
    for (const { InARow, backend } of [native, wasm]) {
      const [seconds, entries] = [[], []]
      for (const saved of saves) {
        const start = performance.now()
        entries.push(...(await InARow.load(saved).review()))
        seconds.push((performance.now() - start) / 1000)
      }
      const proven = `${entries.filter((entry) => entry.proven).length} of ${entries.length}`
      const build = backend() === 'wasm' && values['no-simd'] ? 'wasm without SIMD' : backend()
      rows.push([`${count} of ${preset}, ${length} moves`, build, median(seconds), Math.max(...seconds), proven])
    }
  }
  printTable('review() by default', rows)
}

function calibration() {
  const example = ['run', '--quiet', '--release', '--package', 'gridplay-lab', '--bin', 'calibrate']
  execFileSync('cargo', [...example, '--', values.games, values.work, values.seed], { stdio: 'inherit' })
}

const parts = { time, calibration }
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  if (!Object.hasOwn(parts, name)) throw new Error(`There is no part "${name}". The parts are: time, calibration`)
  await parts[name]()
}
