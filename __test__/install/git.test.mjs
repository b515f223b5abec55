import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { played } from './played.mjs'
import { cache, checkout, Project, run } from './project.mjs'

test('an install of the last commit from git builds both the binary and the wasm', async () => {
  const project = new Project('node')
  const commit = await run('git', ['rev-parse', 'HEAD'], { cwd: checkout })
  // The clone compiles gridplay's own crates afresh. It borrows the compiled dependencies and the wasm toolchain.
  const env = { CARGO_TARGET_DIR: join(checkout, 'target'), ...process.env, GRIDPLAY_CACHE: cache }
  const source = `git+${pathToFileURL(checkout)}#${commit}`
  await run('npm', ['install', '--prefer-offline', source], { cwd: project.folder, env })

  assert.deepEqual(project.installed(), ['gridplay'])
  assert.deepEqual(JSON.parse(await project.node(['import.mjs'])), played('native'))
  assert.deepEqual(JSON.parse(await project.node(['require.cjs', 'gridplay/wasm'])), played('wasm'))
})
