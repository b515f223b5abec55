// The manual's whole games are mounted and played.
import './mounting.mjs'
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { createApp } from 'vue'
import { compileScript, parse } from 'vue/compiler-sfc'
import { serve, until } from '../support/online.mjs'
import { root } from '../support/script.mjs'

// Inside the checkout, a sample can import the package by its name.
const folder = join(root, 'build/samples')
let written = 0

async function mountSample(t, page, index, edit = (code) => code) {
  const [, code] = [...readFileSync(join(root, page), 'utf8').matchAll(/^```vue\r?\n(.*?)^```/gms)].at(index)
  const { content } = compileScript(parse(edit(code)).descriptor, { id: page, inlineTemplate: true })
  const file = join(folder, `${written++}.mjs`)
  mkdirSync(folder, { recursive: true })
  writeFileSync(file, content.replace("import 'gridplay/boards.css'", ''))
  const host = document.createElement('div')
  const app = createApp((await import(pathToFileURL(file))).default)
  app.mount(host)
  t.after(() => app.unmount())
  return {
    play: () => host.querySelector('[data-row="0"][data-col="0"]').click(),
    press: (text) => [...host.querySelectorAll('button')].find((button) => button.textContent === text).click(),
    shows: (selector, count) => until(() => host.querySelectorAll(selector).length === count),
    says: (text) => until(() => host.textContent.includes(text)),
  }
}

for (const page of ['README.md', 'README.zh-CN.md', 'docs/tutorial.md']) {
  test(`the first sample of ${page} is played`, async (t) => {
    const { play, shows } = await mountSample(t, page, 0)
    play()
    await shows('.gp-piece', 1)
  })
}

test("the tutorial's computer answers, and Undo takes back both moves", async (t) => {
  const { play, press, shows } = await mountSample(t, 'docs/tutorial.md', 1)
  play()
  await shows('.gp-piece', 2)
  press('Undo')
  await shows('.gp-piece', 0)
})

test("the tutorial's room is played from two pages", async (t) => {
  const { url } = await serve(t)
  globalThis.location = window.location
  const open = () => mountSample(t, 'docs/tutorial.md', 2, (code) => code.replace('http://127.0.0.1:3210', url))
  const host = await open()
  host.press('Play a friend')
  await until(() => location.hash)
  const guest = await open()
  await guest.says('Red to move.')
  host.play()
  await guest.shows('.gp-piece', 1)
  assert.match(location.hash, /^#[\w-]{22}$/)
})

test('the sample with a hint explains it', async (t) => {
  const { press, says } = await mountSample(t, 'docs/boards.md', 1)
  press('Hint')
  await says('Start at row 3, column 3. The first tile is safe.')
})

test('the sample with its own markup is played', async (t) => {
  const { play, says } = await mountSample(t, 'docs/boards.md', -1)
  play()
  await says('0')
})
