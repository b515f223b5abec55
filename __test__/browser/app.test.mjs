import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { after, before, describe, test } from 'node:test'
import { launchChromium } from '../support/chromium.mjs'
import { folderFor } from '../support/redis.mjs'
import { testContinuity } from './app/continuity.mjs'
import { testInARow, testInARowGames } from './app/in-a-row.mjs'
import { testLanguage } from './app/language.mjs'
import { testMinesweeper, testMinesweeperGame } from './app/minesweeper.mjs'
import { testOnline, testOnlineGame } from './app/online.mjs'
import { testPhones } from './app/phones.mjs'
import { visit } from './app/player.mjs'
import { testRecords } from './app/records.mjs'
import { testReviews } from './app/reviews.mjs'
import { testScreens } from './app/screens.mjs'
import { testScrolling } from './app/scrolling.mjs'
import { testSeats } from './app/seats.mjs'
import { startApp } from './app/site.mjs'
import { testSlips } from './app/slips.mjs'
import { testVariants } from './app/variants.mjs'

/** Starts the app on a port that is taken, and a browser, for the enclosing suite. */
function serve(...flags) {
  const site = {}
  const squatter = createServer()
  before(async () => {
    await once(squatter.listen(0, '127.0.0.1'), 'listening')
    site.busyPort = String(squatter.address().port)
    Object.assign(site, await startApp(['--port', site.busyPort, '--data-dir', folderFor(), ...flags]))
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
  testRecords(site)
  testReviews(site)
  testScrolling(site)
  testSeats(site)
  testSlips(site)
  testVariants(site)
  testContinuity(site)
  testPhones(site)
  testLanguage(site)
  testScreens(site)

  test('the theme follows the system until it is switched, and then survives a reload', async (t) => {
    const { page, press } = await visit(t, site, '', { colorScheme: 'dark' })
    const isDark = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128)
    assert.equal(await isDark(), true)
    await press('Switch between light and dark')
    await page.reload()
    assert.equal(await isDark(), false)
  })

  test('the footer links to five examples, each served with its scripts, without its last slash too', async (t) => {
    const { page } = await visit(t, site, '')
    const links = await page.$$eval('footer a', (anchors) => anchors.map(({ href }) => href))
    assert.equal(links.length, 5)
    for (const link of links) {
      const response = await fetch(link.replace(/\/$/, ''))
      const html = await response.text()
      assert.equal(response.url, link)
      const script = /<script[^>]* src="([^"]+)"/.exec(html)?.[1]
      assert.ok(script, html)
      assert.match((await fetch(new URL(script, link))).headers.get('content-type'), /javascript/)
    }
  })
})
