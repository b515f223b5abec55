import assert from 'node:assert/strict'
import { cpSync, existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { played } from './played.mjs'
import { cache, checkout, fileOfPackage, freshFolder, nodeExecutable, Project, run } from './project.mjs'

/**
 * A copy of the checkout's release builds, so that the clone compiles only gridplay's own crates. Were the folder
 * shared, Cargo would later take the clone's output for that of the checkout's uncommitted sources.
 */
function compiledDependencies() {
  const [target, copy] = [resolve(checkout, process.env.CARGO_TARGET_DIR ?? 'target'), freshFolder()]
  const filter = (path) => path !== join(target, 'debug')
  if (existsSync(target)) cpSync(target, copy, { recursive: true, preserveTimestamps: true, filter })
  return copy
}

test('npm 12 installs the last commit from git, and builds both the binary and the wasm', async () => {
  const project = new Project('node')
  const commit = await run('git', ['rev-parse', 'HEAD'], { cwd: checkout })
  const env = { ...process.env, CARGO_TARGET_DIR: compiledDependencies(), GRIDPLAY_CACHE: cache }
  const source = `git+${pathToFileURL(checkout)}#${commit}`
  const npm = await fileOfPackage('npm', '12.2.3', 'bin/npm-cli.js')
  await run(await nodeExecutable(24), [npm, 'install', '--allow-git=root', '--prefer-offline', source], {
    cwd: project.folder,
    env,
  })

  assert.deepEqual(project.installed(), ['gridplay'])
  assert.deepEqual(JSON.parse(await project.node(['import.mjs'])), played('native'))
  assert.deepEqual(JSON.parse(await project.node(['require.cjs', 'gridplay/wasm'])), played('wasm'))
})
