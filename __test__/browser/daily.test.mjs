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
    const { page, problems } = await openPage(browser, url, PHONE)
    t.after(async () => {
      await page.close()
      server.close().closeAllConnections()
      rmSync(folder, { recursive: true })
      assert.deepEqual(problems, [])
    })
    const { options } = await (await fetch(`${url}api/today`)).json()
    return {
      page,
      layout: new Minesweeper(options).layout(),
      cells: page.locator('.cell'),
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
    const { page, problems } = await openPage(browser, `${app.url}examples/daily/`, PHONE)
    t.after(() => page.close())
    await page.locator('.start').waitFor()
    assert.deepEqual(problems, [])
  })

  test('a game survives a reload, and its win is listed under the name as typed, with a replay', async (t) => {
    const { page, layout, cells, press, sees } = await open(t)
    await page.locator('.start').tap()
    await press('Flag')
    await cells.nth(layout.indexOf(-1)).tap()
    await sees('17 mines')

    await page.reload()
    await sees('17 mines')
    assert.equal(await cells.first().isVisible(), false)
    await press('Resume')
    await clear(cells, layout)
    await page.getByLabel('Name').fill('<b>Ada</b>')
    await press('Send')
    await sees('1. <b>Ada</b>')
    const time = await page.textContent('time')
    assert.ok((await page.textContent('li')).includes(time), time)

    await press('Replay')
    const slider = page.getByRole('slider')
    await slider.fill(await slider.getAttribute('max'))
    await page.locator('.hidden').first().waitFor({ state: 'detached' })
    assert.equal(await page.locator('.flagged').count(), 18)
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width)
  })

  test('a game that was begun before midnight can be finished and sent, reloads and all', async (t) => {
    const { page, layout, cells, press, sees } = await open(t)
    await page.locator('.start').tap()
    const today = await page.textContent('small')
    const later = Date.now() + 86_400_000
    clock.now = () => later
    t.after(() => (clock.now = Date.now))

    await page.reload()
    await sees("This board is yesterday's.")
    await press('Resume')
    await clear(cells, layout)
    await page.reload()
    await page.getByLabel('Name').fill('Ada')
    await press('Send')
    await sees('1. Ada')
    assert.equal(await page.textContent('small'), today)

    await press("Play today's")
    await sees(new Date(later).toISOString().slice(0, 10))
    await sees('Start at the star')
  })

  test('after a loss there is only practice', async (t) => {
    const { page, layout, cells, press, sees } = await open(t)
    await page.locator('.start').tap()
    await cells.nth(layout.indexOf(-1)).tap()
    await sees('That was a mine.')
    await press('Practise')
    await page.locator('.start').tap()
    await clear(cells, layout)
    await sees('Cleared!')
    assert.equal(await page.locator('form').count(), 0)
  })
})
