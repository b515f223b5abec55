import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('../../..', import.meta.url))

/** Runs what `npm start` runs after the build, and resolves once that prints its address. */
export async function startApp(flags, env) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.mts', ...flags], {
    cwd: root,
    env: { ...process.env, ...env, TSX_TSCONFIG_PATH: 'app/tsconfig.json' },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  const endBy = (signal) => () => (child.kill(signal), exited)
  for await (const line of createInterface(child.stdout)) {
    const url = /^Play at (\S+)/.exec(line)?.[1]
    if (url) return { url, stop: endBy('SIGTERM'), kill: endBy('SIGKILL') }
  }
  throw new Error('The app ended without printing its address')
}
