// WeChat's own runtime cannot run here. This stands in for it with a realm that has the language, timers and `WXWebAssembly`.
import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { before, describe, test } from 'node:test'
import { createContext, runInContext } from 'node:vm'
import { FORCED_REPLIES, played, playedRules } from './played.mjs'
import { Project, run } from './project.mjs'

/** What V8 puts in every realm, and a mini-program may lack. */
const REMOVED = ['WebAssembly', 'FinalizationRegistry', 'WeakRef', 'SharedArrayBuffer', 'Atomics', 'Intl', 'console']
const UNAVAILABLE = { name: 'GameError', code: 'UNAVAILABLE' }

let packaged
before(async () => {
  const project = await Project.create('mini-program')
  packaged = project.path('miniprogram')
  const flags = ['--bundle', '--platform=browser', '--target=es2017', '--global-name=app', `--outdir=${packaged}`]
  await run(project.path('node_modules/.bin/esbuild'), ['app.mjs', ...flags], { cwd: project.folder, env: project.env })
  cpSync(project.path('node_modules/gridplay/wasm-files'), join(packaged, 'wasm'), { recursive: true })
})

/** Starts the mini-program afresh. Gives its exports, and the paths of the modules that it has loaded so far. */
function launch(polyfills) {
  const loaded = new Set()
  async function instantiate(path, imports) {
    assert.match(path, /^\/wasm\/[\w-]+\.wasm$/)
    const module = await WebAssembly.compile(await readFile(join(packaged, path)))
    const crossing = [...WebAssembly.Module.imports(module), ...WebAssembly.Module.exports(module)]
    if (crossing.some(({ kind }) => kind === 'global')) throw new Error(`${path} imports or exports a global`)
    loaded.add(path)
    return { instance: await WebAssembly.instantiate(module, imports), module }
  }
  // The host's timers are numbers, so the package cannot keep a long one from holding up this process.
  const timers = {
    setTimeout: (callback, ms, ...args) => {
      const timer = setTimeout(callback, ms, ...args)
      return Number(ms > 5000 ? timer.unref() : timer)
    },
    clearTimeout,
  }
  const realm = createContext(
    { ...timers, ...polyfills, WXWebAssembly: { instantiate } },
    { codeGeneration: { strings: false, wasm: false } },
  )
  for (const name of REMOVED) runInContext(`delete globalThis.${name}`, realm)
  for (const name of [...REMOVED, 'TextEncoder', 'TextDecoder', 'atob', 'crypto', 'performance', 'Worker'])
    if (!polyfills?.[name]) assert.equal(runInContext(`typeof ${name}`, realm), 'undefined', name)
  runInContext(readFileSync(join(packaged, 'app.js'), 'utf8'), realm)
  return { ...realm.app, loaded }
}

/** Objects of another realm are never strictly equal to this one's. */
const assertSame = (actual, expected) => assert.deepEqual(structuredClone(actual), structuredClone(expected))

function assertPlays(app, entry) {
  const { minesweeper, connectFour } = app.playByHand(entry)
  assert.deepEqual([minesweeper.state.status, connectFour.state.winner], ['won', 1])
}

for (const [name, key, suffix] of [
  ['gridplay', 'gridplay', ''],
  ['gridplay/rules', 'rules', '-rules'],
]) {
  describe(`${name} in a mini-program`, () => {
    test('until it is told how to load a file, a game is UNAVAILABLE, and the error says what to call', async () => {
      const app = launch()
      const { InARow, Minesweeper, GameError, init } = app[key]
      const expected = { ...UNAVAILABLE, message: /init\(\{ instantiate \}\)/ }
      assert.throws(() => new InARow('gomoku'), GameError)
      assert.throws(() => new InARow('gomoku'), expected)
      assert.throws(() => new Minesweeper(), expected)
      await assert.rejects(init(), expected)

      await init({ instantiate: app.instantiate })
      assertPlays(app, app[key])
    })

    test('an instantiate that rejects is UNAVAILABLE, and a later init works', async () => {
      const app = launch()
      const { InARow, init } = app[key]
      // WeChat's failures are plain objects.
      const instantiate = () => Promise.reject({ errMsg: 'no such file' })
      await assert.rejects(init({ instantiate }), { ...UNAVAILABLE, message: /no such file/ })
      assert.throws(() => new InARow('gomoku'), UNAVAILABLE)

      await init({ instantiate: app.instantiate })
      assertPlays(app, app[key])
    })

    test("a class's init loads its own file alone", async () => {
      const { instantiate, loaded, [key]: entry } = launch()
      await entry.InARow.init({ instantiate })
      assert.deepEqual([...loaded], [`/wasm/in-a-row${suffix}.wasm`])
      assert.equal(new entry.InARow('gomoku').play(7, 7).ok, true)
      assert.throws(() => new entry.Minesweeper(), UNAVAILABLE)

      await entry.Minesweeper.init({ instantiate })
      assert.deepEqual([...loaded].slice(1), [`/wasm/minesweeper${suffix}.wasm`])
      const games = [new entry.Minesweeper('expert'), new entry.Minesweeper('expert')]
      for (const game of games) assert.equal(game.reveal(8, 8).ok, true)
      assert.notEqual(games[0].save(), games[1].save())
    })

    test('a ComputerPlayer replies, given an AbortController', async () => {
      const app = launch({ AbortController })
      await app[key].init({ instantiate: app.instantiate })
      assertSame(await app.playRules(app[key]), playedRules('wasm'))
    })
  })
}

describe('after init in a mini-program, given the atob that unpacks the book and the network', () => {
  let app
  before(async () => {
    app = launch({ atob })
    for (const entry of [app.gridplay, app.rules]) await entry.init({ instantiate: app.instantiate })
  })

  test('saves load, on either entry', () => {
    for (const from of [app.gridplay, app.rules]) {
      for (const to of [app.gridplay, app.rules]) {
        const { saved, loaded } = app.passSaves(from, to)
        assertSame(loaded, saved)
      }
    }
  })

  test('both games play with their solvers', async () => {
    assertSame(await app.play(app.gridplay), played('wasm'))
  })

  for (const [preset, moves, reply] of FORCED_REPLIES) {
    test(`bestMove answers at ${preset}, from the module that needs no SIMD`, async () => {
      assertSame(await app.gridplay.InARow.fromMoves(preset, moves).bestMove({ level: 5 }), reply)
      assert.deepEqual(
        [...app.loaded].filter((path) => path.includes('search')),
        ['/wasm/search-whole.wasm'],
      )
    })
  }
})
