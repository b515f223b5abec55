import { exec } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import type { RequestListener } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { root } from './shell.mts'

const EXAMPLES = ['class-minesweeper', 'daily', 'dom-minesweeper', 'four-in-a-row', 'tic-tac-toe']

const site = join(root, 'build', 'examples')
const shell = promisify(exec)

/**
 * Installs and builds each example on its own stack, against the package in dist/, skipping what is up to date.
 * Resolves to a folder with one static sub-folder per example, which works under any URL.
 */
export async function buildExamples(): Promise<string> {
  await Promise.all(EXAMPLES.map((name) => buildExample(join(root, 'examples', name), join(site, name))))
  return site
}

/** The backend of the `daily` example, which can be imported only once that example is installed. */
export async function dailyBackend(folder: string, now = Date.now): Promise<RequestListener> {
  const { dailyApi } = await import(pathToFileURL(join(root, 'examples/daily/server/api.ts')).href)
  return (dailyApi as (folder: string, now: () => number) => RequestListener)(folder, now)
}

async function buildExample(source: string, output: string): Promise<void> {
  const installed = join(source, 'node_modules', '.package-lock.json')
  if (changedAt(installed) < changedAt(join(source, 'package-lock.json'))) {
    // The example links to this checkout, whose `prepare` script must not run again.
    await shell('npm ci --ignore-scripts --include=dev --prefer-offline', { cwd: source })
  }

  const built = `${output}.built`
  if (changedAt(built) > Math.max(changedAt(source), changedAt(join(root, 'dist')))) return
  rmSync(output, { recursive: true, force: true })
  if (existsSync(join(source, 'vite.config.ts'))) {
    // Vite's development server sets NODE_ENV for the process that calls this.
    await shell(`npm run build -- --outDir "${output}"`, {
      cwd: source,
      env: { ...process.env, NODE_ENV: 'production' },
    })
  } else {
    copyPage(source, output)
  }
  writeFileSync(built, '')
}

/** A page with no build step is its index.html and the files that this names. */
function copyPage(source: string, output: string): void {
  const named = readFileSync(join(source, 'index.html'), 'utf8').match(/(?<=(?:src|href)=")[^"]+/g) ?? []
  for (const file of ['index.html', ...named]) cpSync(join(source, file), join(output, file))
}

/** When a file, or anything in a folder but its node_modules, last changed; 0 where there is none. */
function changedAt(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0
  const children = readdirSync(path).filter((name) => name !== 'node_modules')
  return Math.max(stats.mtimeMs, ...children.map((name) => changedAt(join(path, name))))
}
