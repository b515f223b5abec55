import assert from 'node:assert/strict'
import { after, before } from 'node:test'
import { launchChromium, openPage } from '../support/chromium.mjs'
import { played } from './played.mjs'

let browser
before(async () => (browser = await launchChromium()))
after(() => browser.close())

function recordWorkerReplies() {
  window.workerReplies = []
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args)
      this.addEventListener('message', ({ data }) => window.workerReplies.push(data))
    }
  }
}

/** Opens a page until the test `t` ends, with an ear on its Web Workers. */
export async function visit(t, url) {
  const { page, problems } = await openPage(browser, 'about:blank')
  t.after(() => page.close())
  await page.addInitScript(recordWorkerReplies)
  await page.goto(url)
  return { page, problems }
}

/** What the page put into its <output> once it had played. */
export async function outputOf({ page, problems }) {
  const text = await page.textContent('output', { timeout: 60_000 }).catch((error) => {
    throw new Error(`The page never finished: ${problems.join('\n')}`, { cause: error })
  })
  return JSON.parse(text)
}

/** The page played both games with nothing in its console, and a Web Worker chose each of the three moves. */
export async function assertPlayedWithWorker({ page, problems }) {
  assert.deepEqual(await outputOf({ page, problems }), played('wasm'))
  // A worker's first answer is null, and says that it is ready.
  const replies = await page.evaluate(() => window.workerReplies)
  assert.equal(replies.filter(({ answer }) => answer !== null).length, 3, JSON.stringify(replies))
  assert.deepEqual(problems, [])
}
