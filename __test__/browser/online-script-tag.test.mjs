import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { test } from 'node:test'
import { launchChromium, openPage } from '../support/chromium.mjs'
import { serve } from '../support/online.mjs'

const [GAMES, CLIENT] = ['gridplay.global.js', 'gridplay-client.global.js']

const FILES = {
  [`/${GAMES}`]: `../../dist/${GAMES}`,
  [`/${CLIENT}`]: `../../dist/${CLIENT}`,
  '/vue.js': '../../node_modules/vue2/dist/vue.js',
}

/** A front end with no build step. The query names its scripts, and the room to join. */
const pageFor = (query) => `<!doctype html>
  <meta charset="utf-8">
  ${['vue.js', ...query.getAll('script')].map((file) => `<script src="/${file}"></script>`).join('')}
  <main>
    <template v-if="room">
      <p v-for="(cells, row) in room.state.cells">
        <button v-for="(cell, col) in cells" @click="room.play(row, col)">{{ cell }}</button>
      </p>
      <output>{{ room.state.winner ? room.state.winner + ' won' : room.state.turn + ' to move' }}</output>
    </template>
  </main>
  <script>
    const app = new Vue({ el: 'main', data: { room: null } })
    gridplay.connect('/').then(async (client) => {
      const id = new URLSearchParams(location.search).get('room')
      app.room = await (id ? client.join(id, sessionStorage.token) : client.create({ game: 'in-a-row', options: 'tic-tac-toe' }))
      sessionStorage.token = app.room.token
    })
  </script>`

function site(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1')
  if (FILES[pathname]) response.end(readFileSync(new URL(FILES[pathname], import.meta.url)))
  else response.writeHead(200, { 'content-type': 'text/html' }).end(pageFor(searchParams))
}

test('two pages with script tags finish a game across a reload, and the files load in either order', async (t) => {
  const httpServer = createServer(site)
  await once(httpServer.listen(0, '127.0.0.1'), 'listening')
  const { url } = await serve(t, { httpServer })
  const browser = await launchChromium()
  t.after(() => browser.close().then(() => httpServer.close()))
  const shows = ({ page }, text) => page.getByText(text).waitFor()

  const host = await openPage(browser, `${url}/?script=${CLIENT}`)
  await shows(host, '1 to move')
  const room = await host.page.evaluate('app.room.id')
  const guest = await openPage(browser, `${url}/?script=${GAMES}&script=${CLIENT}&room=${room}`)
  for (const [move, cell] of [0, 3, 1, 4, 2].entries()) {
    const mover = [host, guest][move % 2]
    if (move === 3) await guest.page.reload()
    await shows(mover, `${(move % 2) + 1} to move`)
    await mover.page.getByRole('button').nth(cell).click()
    if (move < 4) await shows(mover, `${2 - (move % 2)} to move`)
  }
  const spectator = await openPage(browser, `${url}/?script=${CLIENT}&script=${GAMES}&room=${room}`)

  for (const visitor of [host, guest, spectator]) {
    await shows(visitor, '1 won')
    assert.deepEqual(visitor.problems, [])
  }
  assert.equal(await host.page.evaluate('typeof gridplay.InARow'), 'undefined')
  for (const { page } of [guest, spectator]) {
    assert.equal(await page.evaluate(`new gridplay.InARow('gomoku').state.rows`), 15)
    assert.ok(await page.evaluate(`gridplay.connect(1).catch((error) => error instanceof gridplay.GameError)`))
  }
})
