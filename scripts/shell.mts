// Runs programs from the root of the project.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** Runs a program in full view, and ends the script if it fails. */
export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } })
  if (error) console.error(`Cannot run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/** What a program prints, or `undefined` if it is missing or fails. */
export function outputOf(program: string, args: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: 'utf8', timeout: 300_000 })
  return status === 0 ? stdout.trim() : undefined
}

/** As `run`, beside other work. */
export async function runAlongside(program: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } })
  const [status] = (await once(child, 'exit')) as [number | null]
  if (status !== 0) process.exit(status ?? 1)
}
