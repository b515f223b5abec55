// Playwright drives only its own builds of Firefox and WebKit. These are the system's, and the pages report by themselves.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { before, describe, test } from 'node:test'
import { buildWithVite, scriptTagProject } from './builds.mjs'
import { openFirefox, openWebKit } from './other-browsers.mjs'
import { AFTER_OUTAGE, played } from './played.mjs'
import { Project } from './project.mjs'
import { serveSite } from './site.mjs'

/** Runs in the page, ahead of its own scripts. */
function reportOutput() {
  let answers = 0
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args)
      // A worker's first answer is null, and says that it is ready. Progress and errors have no answer.
      this.addEventListener('message', ({ data }) => (data.answer ?? null) !== null && answers++)
    }
  }
  const timer = setInterval(() => {
    const text = document.querySelector('output')?.textContent
    if (!text) return
    clearInterval(timer)
    fetch('/report', { method: 'POST', body: JSON.stringify({ output: JSON.parse(text), answers }) })
  }, 50)
}

/** What a page put into its <output>, and how many answers came from Web Workers. */
function reportOf(t, open, folder, file) {
  const html = readFileSync(join(folder, file), 'utf8').replace('<script', `<script>(${reportOutput})()</script>$&`)
  return new Promise((resolve, reject) => {
    const routes = {
      '/': (_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(html),
      '/report': (request, response) => resolve(json(request).finally(() => response.end())),
    }
    serveSite(t, folder, routes)
      .then((url) => open(t, url))
      .catch(reject)
  })
}

const folders = {}
before(async () => {
  const vite = await Project.create('vite')
  for (const page of ['games', 'outage']) folders[page] = await buildWithVite(vite, page)
  folders.tags = (await scriptTagProject()).folder
})

for (const [browser, open] of [
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
]) {
  describe(browser, () => {
    const bothGames = { output: played('wasm'), answers: 3 }
    for (const [name, folder, file, expected] of [
      ['a Vite build plays both games, and searches in a worker', 'games', 'index.html', bothGames],
      ['so does the whole script-tag file', 'tags', 'index.html', bothGames],
      ["so do the games' own script-tag files", 'tags', 'each-game.html', bothGames],
      ['a Vite build fetches its search after an outage', 'outage', 'index.html', { output: AFTER_OUTAGE, answers: 2 }],
    ]) {
      test(name, { timeout: 120_000 }, async (t) => {
        assert.deepEqual(await reportOf(t, open, folders[folder], file), expected)
      })
    }
  })
}
