import assert from 'node:assert/strict'
import { readFileSync, rmSync } from 'node:fs'
import { before, describe, test } from 'node:test'
import { played, playedRules } from './played.mjs'
import { NODE_VERSIONS, nodeExecutable, Project, tarball } from './project.mjs'

describe('in Node, with no Rust on the PATH', () => {
  const projects = {}
  let vitest
  before(async () => {
    projects.native = await Project.create('node')
    vitest = await Project.create('vitest')

    projects.wasm = await Project.create('node')
    for (const binary of projects.wasm.binaries()) rmSync(binary)
  })

  for (const major of Object.keys(NODE_VERSIONS)) {
    const output = async (project, ...args) => JSON.parse(await project.node(args, await nodeExecutable(major)))

    for (const [backend, install] of [
      ['native', 'as installed'],
      ['wasm', 'with the binary removed'],
    ]) {
      describe(`Node ${major}, ${install}`, () => {
        test('import plays', async () => {
          assert.deepEqual(await output(projects[backend], 'import.mjs'), played(backend))
        })

        test('require plays', async () => {
          assert.deepEqual(await output(projects[backend], 'require.cjs'), played(backend))
        })

        test('gridplay/rules plays, by import and by require', async () => {
          assert.deepEqual(await output(projects[backend], 'rules.mjs'), Array(2).fill(playedRules(backend)))
        })

        test('two worker threads play at once, and the main thread after them', async () => {
          assert.deepEqual(await output(projects[backend], 'threads.mjs'), Array(3).fill(played(backend)))
        })
      })
    }

    test(`Node ${major}: Vitest plays under jsdom`, async () => {
      await vitest.node(['node_modules/vitest/vitest.mjs', 'run'], await nodeExecutable(major))
      assert.deepEqual(JSON.parse(readFileSync(vitest.path(`node-${major}.json`))), played('native'))
      assert.deepEqual(JSON.parse(readFileSync(vitest.path(`rules-${major}.json`))), playedRules('native'))
    })
  }

  test('gridplay/wasm leaves the binary aside', async () => {
    assert.deepEqual(JSON.parse(await projects.native.node(['require.cjs', 'gridplay/wasm'])), played('wasm'))
  })

  test("gridplay/rules plays for tools that know no `exports`, and take its folder's `main`", async () => {
    const [, required] = JSON.parse(await projects.native.node(['rules.mjs', './node_modules/gridplay/rules']))
    assert.deepEqual(required, playedRules('wasm'))
  })

  test('importing compiles nothing; the first game does', async () => {
    assert.deepEqual(JSON.parse(await projects.wasm.node(['compilations.mjs'])), { afterImport: 0, afterFirstGame: 1 })
  })

  test('after `await init()`, nothing is compiled or instantiated synchronously', async () => {
    assert.deepEqual(JSON.parse(await projects.wasm.node(['after-init.mjs'])), played('wasm'))
  })

  test('Jest plays under jsdom, as installed and with the binary removed', async () => {
    const project = await Project.create('jest')
    for (const backend of ['native', 'wasm']) {
      if (backend === 'wasm') for (const binary of project.binaries()) rmSync(binary)
      project.env.EXPECTED_BACKEND = backend
      assert.equal(JSON.parse(await project.node(['node_modules/jest/bin/jest.js', '--json'])).numPassedTests, 2)
    }
  })

  test('an install with --ignore-scripts plays natively', async () => {
    const project = new Project('node')
    await project.install('--ignore-scripts', await tarball())
    assert.deepEqual(JSON.parse(await project.node(['import.mjs'])), played('native'))
  })

  test('installing pulls in no other package', () => {
    assert.deepEqual(projects.native.installed(), ['gridplay'])
  })
})

test('online play needs only Socket.IO beside the package', async () => {
  const project = await Project.create('online')
  assert.equal(await project.node(['online.mjs']), 'playing')
  assert.match(await project.node(['node_modules/.bin/gridplay-server', '--help']), /--port/)
})
