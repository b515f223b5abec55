// gridplay/client in Chromium, bundled with the oldest socket.io-client that it names.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { after, test } from 'node:test'
import { build } from 'esbuild'
import { testUnansweredConnections } from '../support/black-hole.mjs'
import { launchChromium, openPage } from '../support/chromium.mjs'
import { serve } from '../support/online.mjs'
import { serveFolder } from '../support/serve-folder.mjs'
import { Project, tarball } from './project.mjs'

const project = new Project('node')
await project.install('--save-exact', 'socket.io-client@4.6.0', await tarball())
writeFileSync(project.path('page.mjs'), "export { connect } from 'gridplay/client'")
writeFileSync(project.path('index.html'), '<!doctype html><script src="page.js"></script><a href="game.sgf">Save</a>')
const files = { entryPoints: [project.path('page.mjs')], outfile: project.path('page.js') }
await build({ ...files, bundle: true, globalName: 'gridplay' })

const browser = await launchChromium()
after(() => browser.close())

const attachment = (_request, response) => response.setHeader('content-disposition', 'attachment').end('(;GM[4])')
const route = (path) => (path === '/game.sgf' ? attachment : undefined)

async function open(t) {
  const { page } = await openPage(browser, await serveFolder(t, project.folder, {}, route))
  t.after(() => page.close())
  return { page, server: await serve(t) }
}

testUnansweredConnections(open)

test('a page that follows a download link keeps its connection', async (t) => {
  const { page, server } = await open(t)
  let connections = 0
  page.on('websocket', () => connections++)
  await page.evaluate(`(async () => {
    window.room = await (await gridplay.connect('${server.url}')).create({ game: 'minesweeper', options: 'expert' })
  })()`)
  await Promise.all([page.waitForEvent('download'), page.getByRole('link').click()])
  assert.deepEqual([(await page.evaluate('room.reveal(0, 0)')).ok, connections], [true, 1])
})
