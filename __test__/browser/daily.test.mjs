import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, before, describe, test } from 'node:test'
import { promisify } from 'node:util'
import { Minesweeper } from 'gridplay'
import sirv from 'sirv'
import { register } from 'tsx/esm/api'
import { launchChromium, openPage } from '../support/chromium.mjs'
import { until } from '../support/online.mjs'
import { startApp } from './app/site.mjs'

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }

const clear = (cells, layout) =>
  cells.evaluateAll((all, values) => values.forEach((value, index) => value === -1 || all[index].click()), [...layout])

describe('the daily example', () => {
  let browser, site, examples
  const clock = { now: Date.now }
  before(async () => {
    register({ tsconfig: 'examples/daily/tsconfig.json' })
    examples = await import('../../scripts/examples.mts')
    site = await examples.buildExamples()
    browser = await launchChromium()
  })
  after(() => browser?.close())

  /** Serves the page and a backend with no results yet, and opens it on a phone. */
  async function open(t) {
    const folder = mkdtempSync(join(tmpdir(), 'gridplay-daily-'))
    const [api, files] = [await examples.dailyBackend(folder, () => clock.now()), sirv(join(site, 'daily'))]
    const server = createServer((request, response) =>
      request.url.startsWith('/api/')
        ? api(Object.assign(request, { url: request.url.slice(4) }), response)
        : files(request, response),
    )
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const url = `http://127.0.0.1:${server.address().port}/`
    const { page, problems } = await openPage(await browser.newContext(PHONE), url)
    t.after(async () => {
      await page.context().close()
      server.close().closeAllConnections()
      rmSync(folder, { recursive: true })
      assert.deepEqual(problems, [])
    })
    const { options } = await (await fetch(`${url}api/today`)).json()
    return {
      page,
      layout: new Minesweeper(options).layout(),
      cells: page.locator('[role=gridcell]'),
      press: (name) => page.getByRole('button', { name }).tap(),
      sees: (text) => page.getByText(text).waitFor(),
    }
  }

  for (const script of ['typecheck', 'test']) {
    test(`its own \`npm run ${script}\` passes`, async () => {
      const cwd = new URL('../../examples/daily', import.meta.url)
      await promisify(execFile)('npm', ['run', script], { cwd, env: { ...process.env, NODE_TEST_CONTEXT: undefined } })
    })
  }

  test('`npm start` serves it with its backend', async (t) => {
    const app = await startApp(['--dev', '--port', '0', '--in-memory'])
    t.after(app.stop)
    const { page, problems } = await openPage(browser, `${app.url}examples/daily`, PHONE)
    t.after(() => page.close())
    await page.locator('[data-start]').waitFor()
    assert.deepEqual(problems, [])
  })

  test('a game survives a reload, and its win is listed under the name as typed, with a replay', async (t) => {
    const { page, layout, cells, press, sees } = await open(t)
    await page.locator('[data-start]').tap()
    await press('Flag')
    await cells.nth(layout.indexOf(-1)).tap()
    await sees('17 mines')

    await page.reload()
    await sees('17 mines')
    assert.equal(await cells.first().isVisible(), false)
    await press('Resume')
    await page.waitForTimeout(600)
    await clear(cells, layout)
    await page.getByLabel('Name').fill('<b>Ada</b>')
    const { x, y } = await page.getByRole('button', { name: 'Send' }).boundingBox()
    for (const _ of ['a tap', 'its double']) {
      await page.touchscreen.tap(x + 20, y + 20)
      await sees('1. <b>Ada</b>')
    }
    await sees('Your time is checked.')
    await until(async () => (await page.textContent('li')).includes(await page.textContent('time')))

    await press('Replay')
    const slider = page.getByRole('slider')
    await slider.fill(await slider.getAttribute('max'))
    await page.locator('[data-kind=hidden]').first().waitFor({ state: 'detached' })
    assert.equal(await page.locator('[data-kind=flagged]').count(), 18)
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width)
  })

  test('a game that was begun before midnight can be finished and sent, reloads and all', async (t) => {
    const { page, layout, cells, press, sees } = await open(t)
    await page.locator('[data-start]').tap()
    const today = await page.textContent('small')
    const later = Date.now() + 86_400_000
    clock.now = () => later
    t.after(() => (clock.now = Date.now))

    await page.reload()
    await sees("This board is yesterday's.")
    await press('Resume')
    await page.waitForTimeout(600)
    await clear(cells, layout)
    await page.reload()
    await page.getByLabel('Name').fill('Ada')
    await press('Send')
    await sees('1. Ada')
    assert.equal(await page.textContent('small'), today)

    await press("Play today's")
    await sees(new Date(later).toISOString().slice(0, 10))
    await sees('Start at the marked tile')
  })

  test('after a loss there is only practice', async (t) => {
    const { page, layout, cells, press, sees } = await open(t)
    await page.locator('[data-start]').tap()
    await cells.nth(layout.indexOf(-1)).tap()
    await sees('That was a mine.')
    await press('Practise')
    await page.locator('[data-start]').tap()
    await clear(cells, layout)
    await sees('Cleared! Practice does not count.')
    assert.equal(await page.locator('form').count(), 0)
  })

  test('a tab that was opened before a loss gives no second first try', async (t) => {
    const { page, layout, cells, sees } = await open(t)
    const { page: other } = await openPage(page.context(), page.url())
    await other.locator('[data-start]').waitFor()
    await other.evaluate(() => (document.hasFocus = () => false))
    await page.locator('[data-start]').tap()
    await cells.nth(layout.indexOf(-1)).tap()
    await sees('Only a first try counts')
    await other.evaluate(() => (delete document.hasFocus, dispatchEvent(new Event('focus'))))
    await other.getByText('Only a first try counts').waitFor()
  })

  test('a game that was left until its day closed is said not to count', async (t) => {
    const { page, sees } = await open(t)
    await page.locator('[data-start]').tap()
    clock.now = () => Date.now() + 2 * 86_400_000
    t.after(() => (clock.now = Date.now))
    await page.reload()
    await sees('too old to count')
  })
})
