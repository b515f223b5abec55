import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

/** Installs the `requirements.txt` beside a script into an environment of its own, and gives the command that runs it. */
export function pythonCommand(script) {
  const here = (path) => fileURLToPath(new URL(path, script))
  const run = (program, ...args) => execFileSync(program, args, { cwd: here('.'), stdio: ['ignore', 2, 2] })
  const python = here(`target/venv/${process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python'}`)
  if (!existsSync(python)) run('python3', '-m', 'venv', 'target/venv')
  run(python, '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '-r', 'requirements.txt')
  return [python, fileURLToPath(script)]
}
