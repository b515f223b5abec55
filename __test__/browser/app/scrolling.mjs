import assert from 'node:assert/strict'
import { test } from 'node:test'
import { visit } from './player.mjs'

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true }

async function onPhone(t, site, address) {
  const player = await visit(t, site, address, PHONE)
  const { page } = player
  const viewport = page.locator('.gp-viewport')
  return {
    ...player,
    scrolled: () => viewport.evaluate(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]),
    /** Lets the clock tick twice, each of which renders the page again. */
    async linger() {
      const timer = page.getByRole('timer')
      for (let tick = 0; tick < 2; tick++) await timer.filter({ hasNotText: await timer.textContent() }).waitFor()
    },
    /** Whether a finger at the middle of a mark would land on the board. */
    isInView: (mark) =>
      page.locator(mark).evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect()
        return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest('.gp-cells'))
      }),
  }
}

export function testScrolling(site) {
  test('on a phone, Expert stays where it was swiped to, while time passes and moves are made', async (t) => {
    const player = await onPhone(t, site, '')
    await player.choose('Expert')
    await player.cell(2, 2).tap()
    await player.swipeTo(9999, 0)
    const swiped = await player.scrolled()
    assert.ok(swiped[0] > 300)
    await player.linger()
    assert.deepEqual(await player.scrolled(), swiped)
    await player.press('Flag')
    await player.cell(8, 28).tap()
    await player.linger()
    assert.deepEqual(await player.scrolled(), swiped)

    await player.press('Retry')
    await player.press('Abandon it')
    assert.equal(await player.isInView('[data-start]'), true)
    await player.swipeTo(9999, 0)
    await player.cell(8, 28).tap()
    await player.page.getByLabel('flagged').waitFor()
    assert.deepEqual(await player.scrolled(), swiped)
  })

  test('on a phone, a link opens at its first click, and a hint comes into view each time it is asked', async (t) => {
    const player = await onPhone(t, site, '#/minesweeper?rows=100&cols=100&mines=1500&seed=far&row=90&col=90')
    await player.linger()
    assert.equal(await player.isInView('[data-row="90"][data-col="90"]'), true)
    for (let asked = 0; asked < 2; asked++) {
      await player.swipeTo(0, 0)
      await player.page.locator('.tools').evaluate((tools) => tools.scrollIntoView())
      await player.press('Hint')
      await player.linger()
      assert.equal(await player.isInView('[data-hint]'), true)
    }
    await player.swipeTo(0, 0)
    await player.linger()
    assert.deepEqual(await player.scrolled(), [0, 0])
  })

  test('on a phone, a wide in-a-row board stays where it was swiped to, and shows its hint again', async (t) => {
    const player = await onPhone(t, site, '#/custom')
    await player.choose('Two players here')
    await player.page.getByLabel('Columns').fill('60')
    await player.page.getByLabel('Columns').press('Enter')
    await player.cell(0, 59).waitFor()
    await player.tapTwice(player.cell(0, 2))
    for (let asked = 0; asked < 2; asked++) {
      await player.swipeTo(9999, 0)
      await player.linger()
      assert.ok((await player.scrolled())[0] > 300)
      await player.press('Hint')
      assert.equal(await player.isInView('[data-hint]'), true)
    }
  })
}
