// What only a real page shows: a worker that lays the mines, and a clock that the browser keeps.
import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { Minesweeper } from 'gridplay'
import { launchChromium, openPage } from '../support/chromium.mjs'
import { root } from '../support/script.mjs'
import { serveFolder } from '../support/serve-folder.mjs'

const PAGE = '<script src="dist/gridplay-minesweeper.global.js"></script>'
const DAILY = { preset: 'expert', noGuess: true, seed: 'a day' }

let browser
before(async () => (browser = await launchChromium()))
after(() => browser.close())

async function inPage(t, script, argument) {
  const html = (_, response) => response.setHeader('content-type', 'text/html').end(PAGE)
  const url = await serveFolder(t, root, {}, (path) => (path === '/' ? html : undefined))
  const { page, problems } = await openPage(browser, url)
  const result = await page.evaluate(script, argument)
  assert.deepEqual(problems, [])
  return result
}

test('a page with no charset reads the signs that people type', async (t) => {
  const read = (text) => window.gridplay.Minesweeper.fromBoard(text).exportBoard('text')
  assert.equal(await inPage(t, read, '今日\n＊…\n。。··'), '*...\n....')
})

test('the page goes on drawing while a worker searches for a board, and an abort ends the search', async (t) => {
  const outcome = await inPage(t, async () => {
    const game = new window.gridplay.Minesweeper({ rows: 50, cols: 50, mines: 2000, noGuess: true })
    const controller = new AbortController()
    const laying = game.layMines(3, 3, { signal: controller.signal }).catch((error) => error.name)
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame)
    controller.abort()
    return [await laying, game.layout()]
  })
  assert.deepEqual(outcome, ['AbortError', null])
})

test('a game that a page lays in a worker and times itself verifies in Node', async (t) => {
  const play = async (options) => {
    const game = new window.gridplay.Minesweeper({ ...options, record: true })
    const wait = () => new Promise((resolve) => setTimeout(resolve, 100))
    await game.layMines(5, 6)
    game.reveal(5, 6)
    await wait()
    game.pause()
    await wait()
    game.autoplay()
    return { recording: game.recording(), elapsed: game.elapsed() }
  }
  const { recording, elapsed } = await inPage(t, play, DAILY)
  const { status, timeMs, pauses } = Minesweeper.verify(recording, DAILY)
  assert.deepEqual([status, timeMs, pauses], ['won', elapsed, 1])
  assert.ok(timeMs >= 99)
})
