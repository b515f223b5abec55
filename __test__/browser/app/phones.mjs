import assert from 'node:assert/strict'
import { test } from 'node:test'
import { pieces, twoPlayers } from './in-a-row.mjs'
import { invite } from './online.mjs'
import { LANDSCAPE, PHONE, visit } from './player.mjs'

export function testPhones(site) {
  test('at 360 px gomoku fits; a first tap aims, another moves the aim, and a second plays', async (t) => {
    const player = await twoPlayers(t, site, 'gomoku', PHONE)
    assert.ok(await player.page.locator('.gp-viewport').evaluate((board) => board.scrollWidth <= board.clientWidth))
    await player.click([7, 6])
    await player.waitsAWhile()
    await player.click([7, 7])
    await player.hears('Tap again to play h8.')
    assert.equal(await pieces(player), 0)
    await player.click([7, 7])
    await player.hears('Black played h8')
    await player.tapTwice(player.cell(0, 0))
    assert.equal(await player.status(), 'White played a15. Black to move.')
  })

  test('upright and on its side, the invitation is on the first screen', async (t) => {
    for (const device of [PHONE, LANDSCAPE]) {
      const { host, link } = await invite(t, site, 'gomoku', device)
      const invitation = host.page.getByLabel('Invitation')
      assert.deepEqual([await host.canSee(invitation), await invitation.inputValue()], [true, link])
    }
  })

  test('rulers stay in view on a large board', async (t) => {
    const player = await visit(t, site, '#/custom', PHONE)
    for (const name of ['Rows', 'Columns']) await player.page.getByLabel(name).fill('60')
    await player.choose('Gravity')
    await player.tapTwice(player.button('Start with these rules'))
    await player.swipeTo(800, 800)
    await player.cell(30, 30).waitFor()
    await player.page.evaluate(() => scrollTo(0, 0))
    for (const name of ['ae', '30']) {
      assert.equal(await player.canSee(player.page.locator(`[data-name="${name}"]`)), true)
    }
  })

  test('at 320 px, the menu leads to every game, and none is wider than the screen', async (t) => {
    const { page, tap } = await visit(t, site, '', { ...PHONE, viewport: { width: 320, height: 640 }, isMobile: false })
    const tabs = await page.locator('nav a').all()
    assert.equal(tabs.length, 13)
    for (const tab of tabs) {
      await tap(page.locator('[popovertarget]'))
      const name = await tab.innerText()
      await tap(tab)
      await page.getByRole('heading', { name, level: 1 }).waitFor()
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320)
    }
  })
}
