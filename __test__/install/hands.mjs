// Three browsers behind one small interface: `evaluate`, and real input in the form of WebDriver's actions.
// Playwright drives only its own builds of Firefox and WebKit, so the system's are spoken to in WebDriver.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { WebSocket } from 'ws'
import { launchChromium } from '../support/chromium.mjs'
import { openFirefox, openWebKit } from './other-browsers.mjs'
import { freePort } from './project.mjs'

const KEYS = { Enter: '\uE007', End: '\uE010', ArrowRight: '\uE014', ArrowDown: '\uE015' }
const call = (run, argument) => `(${run})(${JSON.stringify(argument)})`

/** `press` holds a mouse button or a finger on a spot for a time, and `type` presses a key. */
function byActions(perform) {
  return {
    press({ x, y }, { pointerType = 'mouse', button = 0, ms = 0 } = {}) {
      const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y) }
      const actions = [
        move,
        { type: 'pointerDown', button },
        { type: 'pause', duration: ms },
        { type: 'pointerUp', button },
      ]
      return perform([{ type: 'pointer', id: pointerType, parameters: { pointerType }, actions }])
    },
    type(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }))
      return perform([{ type: 'key', id: 'keys', actions }])
    },
  }
}

export async function chromium(t, url) {
  const browser = await launchChromium()
  t.after(() => browser.close())
  const page = await browser.newPage({ hasTouch: true })
  const device = await page.context().newCDPSession(page)
  await page.goto(url)
  return {
    page,
    evaluate: (run, argument) => page.evaluate(run, argument),
    type: (key) => page.keyboard.press(key),
    async press(spot, { pointerType = 'mouse', button = 0, ms = 0 } = {}) {
      if (pointerType === 'mouse')
        return page.mouse.click(spot.x, spot.y, { button: ['left', 'middle', 'right'][button] })
      // Sent in two trips, a tap on a busy machine would be a long press.
      if (ms === 0) return page.touchscreen.tap(spot.x, spot.y)
      await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot] })
      await sleep(ms)
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    },
  }
}

export async function firefox(t, url) {
  const port = await freePort()
  await openFirefox(t, 'about:blank', '--remote-debugging-port', String(port))
  let socket
  while (!(await once((socket = new WebSocket(`ws://127.0.0.1:${port}/session`)), 'open').catch(() => null))) {
    await sleep(200, null, { signal: t.signal })
  }
  t.after(() => socket.terminate())
  const waiting = []
  socket.on('error', () => {}).on('message', (text) => waiting[JSON.parse(text).id]?.(JSON.parse(text)))
  async function send(method, params) {
    const reply = await new Promise((resolve) =>
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params })),
    )
    assert.equal(reply.type, 'success', reply.message)
    return reply.result
  }
  await send('session.new', { capabilities: {} })
  const { context } = await send('browsingContext.create', { type: 'tab' })
  await send('browsingContext.navigate', { context, url, wait: 'complete' })
  return {
    ...byActions((actions) => send('input.performActions', { context, actions })),
    async evaluate(run, argument) {
      const expression = `Promise.resolve(${call(run, argument)}).then((value) => JSON.stringify(value ?? null))`
      const { result, exceptionDetails } = await send('script.evaluate', {
        expression,
        target: { context },
        awaitPromise: true,
      })
      assert.ok(result, exceptionDetails?.text)
      return JSON.parse(result.value)
    },
  }
}

export async function webKit(t, url) {
  const send = await openWebKit(t, url)
  await send('window/rect', { width: 1200, height: 900 })
  const { press, type } = byActions((actions) => send('actions', { actions }))
  return {
    type,
    // This driver turns a finger into a mouse. A pen stays a pen, which the boards take for a finger.
    press: (spot, how) => press(spot, how?.pointerType === 'touch' ? { ...how, pointerType: 'pen' } : how),
    evaluate: (run, argument) => send('execute/sync', { script: `return ${call(run, argument)}`, args: [] }),
  }
}
