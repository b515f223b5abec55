// Builds or installs the programs that the benchmark runs, and gives the command for each.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { pythonCommand } from '../support/python.mjs'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const run = (program, ...args) => execFileSync(program, args, { cwd: here('.'), stdio: ['ignore', 2, 2] })

export function rustTimer() {
  run('cargo', 'build', '--quiet', '--release', '--target-dir', 'target')
  return [here('target/release/connect-four-timer')]
}

export const bitbully = () => pythonCommand(new URL('bitbully_peer.py', import.meta.url))
