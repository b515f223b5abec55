import { after } from 'node:test'
import { fileURLToPath } from 'node:url'
import { testUnansweredConnections } from '../support/black-hole.mjs'
import { launchChromium, openPage } from '../support/chromium.mjs'
import { serve } from '../support/online.mjs'
import { serveFolder } from '../support/serve-folder.mjs'

const DIST = fileURLToPath(new URL('../../dist', import.meta.url))
const home = (_request, response) => response.end('<!doctype html><script src="gridplay-client.global.js"></script>')

const browser = await launchChromium()
after(() => browser.close())

testUnansweredConnections(async (t) => {
  const { page } = await openPage(browser, await serveFolder(t, DIST, {}, (path) => (path === '/' ? home : undefined)))
  t.after(() => page.close())
  return { page, server: await serve(t) }
})
