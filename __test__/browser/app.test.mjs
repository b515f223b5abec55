import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { after, before, describe, test } from 'node:test'
import { launchChromium } from '../support/chromium.mjs'
import { testInARow, testInARowGames } from './app/in-a-row.mjs'
import { testMinesweeper, testMinesweeperGame } from './app/minesweeper.mjs'
import { testOnline, testOnlineGame } from './app/online.mjs'
import { testScrolling } from './app/scrolling.mjs'
import { startApp, visit } from './app/site.mjs'

/** Starts the app on a port that is taken, and a browser, for the enclosing suite. */
function serve(...flags) {
  const site = {}
  const squatter = createServer()
  before(async () => {
    await once(squatter.listen(0, '127.0.0.1'), 'listening')
    site.busyPort = String(squatter.address().port)
    Object.assign(site, await startApp('--port', site.busyPort, ...flags))
    site.browser = await launchChromium()
  })
  after(() => Promise.all([site.browser?.close(), site.stop?.(), squatter.close()]))
  return site
}

function testEveryGame(site) {
  test('it listens on loopback, and passes over a busy port', () => {
    assert.equal(new URL(site.url).hostname, '127.0.0.1')
    assert.notEqual(new URL(site.url).port, site.busyPort)
  })
  testMinesweeperGame(site)
  testInARowGames(site)
  testOnlineGame(site)
}

describe('the app under vite dev', () => testEveryGame(serve('--dev')))

describe('the app as built for production', () => {
  const site = serve()
  testEveryGame(site)
  testMinesweeper(site)
  testInARow(site)
  testOnline(site)
  testScrolling(site)

  test('no page is wider than a small phone', async (t) => {
    const { page } = await visit(t, site, '', { viewport: { width: 320, height: 640 }, hasTouch: true })
    await page.getByLabel('Expert').click()
    const tabs = await page.locator('nav a').all()
    assert.equal(tabs.length, 6)
    for (const tab of tabs) {
      await tab.click()
      await page.getByRole('heading', { name: await tab.getAttribute('title'), level: 1 }).waitFor()
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320)
    }
  })

  test('the theme follows the system until it is switched, and then survives a reload', async (t) => {
    const { page, press } = await visit(t, site, '', { colorScheme: 'dark' })
    const isDark = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128)
    assert.equal(await isDark(), true)
    await press('Switch between light and dark')
    await page.reload()
    assert.equal(await isDark(), false)
  })

  test('the footer links to four examples, each served with its scripts', async (t) => {
    const { page } = await visit(t, site, '')
    const links = await page.$$eval('footer a', (anchors) => anchors.map(({ href }) => href))
    assert.equal(links.length, 4)
    for (const link of links) {
      const html = await (await fetch(link)).text()
      const script = /<script[^>]* src="([^"]+)"/.exec(html)?.[1]
      assert.ok(script, html)
      assert.match((await fetch(new URL(script, link))).headers.get('content-type'), /javascript/)
    }
  })
})
