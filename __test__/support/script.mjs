// Runs code in a Node process of its own, where it can import the built package.
import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

export const root = fileURLToPath(new URL('../..', import.meta.url))

/** What an ES module prints. Rejects if it fails or does not end by itself. */
export async function runScript(code, flags = []) {
  const args = ['--input-type=module', ...flags, '--eval', code]
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: root, timeout: 120_000 })
  return stdout.trim()
}
