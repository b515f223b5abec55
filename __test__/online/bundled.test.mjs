// Builders such as Nitro copy or bundle only what `import` and `require` name.
import assert from 'node:assert/strict'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { build } from 'esbuild'
import { clientOf } from '../support/online.mjs'
import { kill } from '../support/redis.mjs'
import { root } from '../support/script.mjs'

const NO_GUESS = { game: 'minesweeper', options: { preset: 'intermediate', noGuess: true } }

/** A server that is one file, far from the package. */
async function bundledServer(t, prelude = '') {
  const folder = mkdtempSync(join(tmpdir(), 'gridplay-bundle-'))
  t.after(() => rmSync(folder, { recursive: true }))
  const contents = `${prelude}
    const onError = (error) => process.send(error.cause.message)
    require('gridplay/server').createServer({ onError }).then(({ port }) => process.send(port))`
  const outfile = join(folder, 'server.cjs')
  await build({
    stdin: { contents, resolveDir: root },
    tsconfigRaw: {},
    bundle: true,
    platform: 'node',
    outfile,
    logLevel: 'error',
  })
  const child = fork(outfile, { cwd: folder, env: { ...process.env, GRIDPLAY_BACKEND: '' } })
  t.after(() => kill(child))
  return { child, url: `http://127.0.0.1:${(await once(child, 'message'))[0]}` }
}

test('a bundled server lays no-guess boards', async (t) => {
  const room = await (await clientOf(t, await bundledServer(t))).create(NO_GUESS)
  assert.deepEqual([(await room.reveal(4, 4)).ok, room.state.cells[4][4].kind], [true, 'open'])
})

test('when the search fails, the operator learns why, and the player no path', async (t) => {
  const server = await bundledServer(
    t,
    `
    require('node:worker_threads').Worker = class extends require('node:events') {
      postMessage(message) {
        const failure = ['error', new Error('cannot read ' + __filename)]
        setImmediate(() => this.emit(...(message instanceof WebAssembly.Module ? ['message', { answer: null }] : failure)))
      }
      terminate() {}
    }`,
  )
  const room = await (await clientOf(t, server)).create(NO_GUESS)
  const told = once(server.child, 'message')
  await assert.rejects(room.reveal(4, 4), { code: 'UNAVAILABLE', message: /^[^/\\]*$/ })
  assert.match((await told)[0], /cannot read .*server\.cjs/)
})
