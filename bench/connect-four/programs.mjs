// Builds or installs the programs that the benchmark runs, and gives the command for each.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const run = (program, ...args) => execFileSync(program, args, { cwd: here('.'), stdio: ['ignore', 2, 2] })

export function rustTimer() {
  run('cargo', 'build', '--quiet', '--release', '--target-dir', 'target')
  return [here('target/release/connect-four-timer')]
}

export function bitbully() {
  const python = here(`target/venv/${process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python'}`)
  if (!existsSync(python)) run('python3', '-m', 'venv', 'target/venv')
  run(python, '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '-r', 'requirements.txt')
  return [python, here('bitbully_peer.py')]
}
