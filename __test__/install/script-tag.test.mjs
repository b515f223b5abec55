import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { before, describe, test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { serveFolder } from '../support/serve-folder.mjs'
import { assertPlayedWithWorker, outputOf, visit } from './visit.mjs'
import { scriptTagProject } from './builds.mjs'
import { AFTER_OUTAGE, played } from './played.mjs'
import { serveSite } from './site.mjs'

describe('script tags', () => {
  let project
  before(async () => (project = await scriptTagProject()))

  const visitUnder = async (t, policy) =>
    visit(t, await serveFolder(t, project.folder, { 'Content-Security-Policy': policy }))

  test('a page from file:// plays, and has `connect` beside the games', async (t) => {
    const { page, problems } = await visit(t, pathToFileURL(project.path('index.html')).href)
    await assertPlayedWithWorker({ page, problems })
    assert.equal(await page.evaluate('typeof gridplay.connect'), 'function')
  })

  test("each game's own file plays from file://, and finds the search beside itself", async (t) => {
    await assertPlayedWithWorker(await visit(t, pathToFileURL(project.path('each-game.html')).href))
  })

  test('a light game has a computer player from a file of its own', async (t) => {
    const tags = ['rules-in-a-row', 'computer'].map(
      (name) => `<script src="node_modules/gridplay/dist/gridplay-${name}.global.js"></script>`,
    )
    const start = "game = new gridplay.InARow('connect-four'); new gridplay.ComputerPlayer(game, { player: 1 })"
    writeFileSync(project.path('light.html'), `${tags.join('')}<script>${start}</script>`)
    const { page, problems } = await visit(t, pathToFileURL(project.path('light.html')).href)
    await page.waitForFunction('game.state.moveCount === 1')
    assert.deepEqual([await page.evaluate('game.notation()'), problems], ['4', []])
  })

  test('a search whose file cannot be fetched is UNAVAILABLE, and the next tries again', async (t) => {
    const url = await serveSite(t, project.folder)
    assert.deepEqual(await outputOf(await visit(t, `${url}outage.html`)), AFTER_OUTAGE)
  })

  test("a strict policy needs only 'wasm-unsafe-eval' and blob: workers", async (t) => {
    const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:"
    await assertPlayedWithWorker(await visitUnder(t, policy))
  })

  for (const [name, directive] of [
    ['forbids workers', "worker-src 'none'"],
    ['requires Trusted Types', "worker-src blob:; require-trusted-types-for 'script'"],
  ]) {
    test(`under a policy that ${name}, searches answer from the page's own thread`, async (t) => {
      const visited = await visitUnder(t, `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; ${directive}`)
      assert.deepEqual(await outputOf(visited), played('wasm'))
      assert.deepEqual(await visited.page.evaluate('workerReplies'), [])
    })
  }

  test('under a policy that forbids WebAssembly, the error names what to allow', async (t) => {
    const { error } = await outputOf(await visitUnder(t, "default-src 'none'; script-src 'self'"))
    assert.match(error, /wasm-unsafe-eval/)
  })
})
