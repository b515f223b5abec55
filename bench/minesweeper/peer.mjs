// Builds and runs the program in ms-toollib/, which times the crate from Rust.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const cwd = fileURLToPath(new URL('ms-toollib', import.meta.url))

/** The milliseconds of each call in a job, and how many calls failed. */
export function timePeer(args, input = '') {
  const command = ['run', '--quiet', '--release', '--locked', '--', ...args.map(String)]
  const output = execFileSync('cargo', command, { cwd, input, encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'] })
  const calls = output
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
  return { times: calls.map(([ms]) => Number(ms)), failures: calls.filter(([, ok]) => ok !== 'true').length }
}
