// Drives the app as a person does: by what is on the screen, with a finger where the device has no mouse.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { openPage } from '../../support/chromium.mjs'

const TOUCH = { hasTouch: true, isMobile: true }
export const PHONE = { viewport: { width: 360, height: 640 }, ...TOUCH }
export const LANDSCAPE = { viewport: { width: 720, height: 340 }, ...TOUCH }

/** Longer than the app takes two taps on one spot for a double tap. */
const SEPARATE_TAPS_MS = 550
const DOUBLE_TAP_MS = 200

async function middleOf(target) {
  await target.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await target.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

/** The app turns its page a task after the click on a link. Until then, a look for a control finds the old page's. */
async function followLink(link, click) {
  const turn = await link.evaluateHandle(() => ({
    from: location.href,
    turned: new Promise((resolve) => addEventListener('hashchange', () => resolve(), { once: true })),
  }))
  await click()
  await turn.evaluate(({ from, turned }) => location.href === from || turned)
}

function handOn(page, hasTouch) {
  let last = null
  async function aimAt(target) {
    const spot = await middleOf(target)
    const isSameSpot = last && Math.hypot(spot.x - last.x, spot.y - last.y) < 25
    if (isSameSpot) await sleep(Math.max(0, last.time + SEPARATE_TAPS_MS - Date.now()))
    return spot
  }

  return {
    async once(target, isControl = true) {
      const spot = isControl || last ? await aimAt(target) : null
      const click = () => (hasTouch ? target.tap() : target.click())
      const isLink = isControl && (await target.evaluate(({ hash }) => !!hash))
      await (isLink ? followLink(target, click) : click())
      last = isControl ? { ...spot, time: Date.now() } : null
    },
    /** The second tap lands on whatever is there by then. Both bear their time, so a busy machine cannot part them. */
    async twice(target, gapMs = DOUBLE_TAP_MS) {
      await target.and(page.locator(':not([aria-disabled=true])')).waitFor()
      const spot = await aimAt(target)
      const device = await page.context().newCDPSession(page)
      const start = Date.now()
      for (const count of [1, 2]) {
        const timestamp = (start + (count - 1) * gapMs) / 1000
        if (hasTouch) {
          await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot], timestamp })
          await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp })
        } else {
          const click = { ...spot, button: 'left', clickCount: count, timestamp }
          await device.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...click })
          await device.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...click })
        }
        await sleep(gapMs)
      }
      last = { ...spot, time: Date.now() }
    },
  }
}

/** Stands between a page and the game server, so that the line can be cut. Call it before the page loads. */
async function lineOf(page) {
  const open = new Set()
  let isCut = false
  await page.routeWebSocket(/EIO=/, (socket) => {
    if (isCut) socket.close()
    else open.add(socket).add(socket.connectToServer())
  })
  return {
    async cut() {
      isCut = true
      await Promise.all([...open].map((socket) => socket.close()))
      open.clear()
    },
    mend: () => (isCut = false),
  }
}

async function openTab(profile, address) {
  const { context, url, hasTouch, hasLine, reports } = profile
  const { page, problems } = await openPage(context, 'about:blank')
  reports.push(problems)
  page.on(
    'request',
    (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(url) || problems.push(request.url()),
  )
  const line = hasLine ? await lineOf(page) : undefined
  await page.goto(new URL(address, url).href)

  const hand = handOn(page, hasTouch)
  const cell = (row, col) => page.locator(`[data-row="${row}"][data-col="${col}"]`)
  const button = (name) =>
    page.getByRole('button', { name, exact: true }).or(page.getByRole('link', { name, exact: true }))
  const option = (name) => page.getByRole('radio', { name }).or(page.getByRole('switch', { name }))
  const status = () => page.getByRole('status').textContent()
  return {
    page,
    line,
    cell,
    button,
    option,
    status,
    tap: hand.once,
    tapTwice: hand.twice,
    press: (name) => hand.once(button(name)),
    choose: (name) => hand.once(option(name)),
    /** Waits for a line that screen readers announce: the page's, or the board's. */
    hears: (text) => page.locator('[role=status], .gp-news', { hasText: text }).first().waitFor(),
    swipeTo: (left, top) => page.locator('.gp-viewport').evaluate((board, to) => board.scrollTo(...to), [left, top]),
    sees: (text) => page.getByText(text).first().waitFor(),
    isAsked: (name) => page.getByRole('alertdialog', { name }).waitFor(),
    /** Long enough for a clock to tick, a save to be written and the computer to answer. */
    waitsAWhile: () => sleep(1200),
    /** What each cell holds, as a screen reader is told. */
    async board() {
      await cell(0, 0).waitFor({ state: 'attached' })
      return page.$$eval('[role=gridcell]', (cells) => cells.map(({ ariaLabel }) => ariaLabel.split(',')[0]))
    },
    async click(...cells) {
      for (const [row, col] of cells) await hand.once(cell(row, col), false)
    },
    /** Whether all of an element is on the screen. */
    canSee: (target) =>
      target.evaluate((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect()
        return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
      }),
    /** Another tab of the same browser. */
    openTab: (link) => openTab(profile, link),
  }
}

/**
 * A player with a browser profile of their own. The test fails if their page reports an error or calls another host.
 * `options` are Playwright's, `hasLine` for a connection that can be cut, and `outage` for the error of one.
 */
export async function visit(
  t,
  { browser, url },
  address,
  { hasLine, outage = /ERR_INTERNET_DISCONNECTED$/, ...options } = {},
) {
  const context = await browser.newContext({ reducedMotion: 'reduce', locale: 'en-GB', ...options })
  const reports = []
  t.after(async () => {
    await context.close()
    // The browser asks for the page's icon at each new address, even offline.
    const problems = reports.flat().filter((problem) => !outage.test(problem))
    assert.deepEqual(problems, [])
  })
  return openTab({ context, url, hasTouch: options.hasTouch, hasLine, reports }, address)
}
