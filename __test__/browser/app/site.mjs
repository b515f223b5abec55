import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { openPage } from '../../support/chromium.mjs'

const root = fileURLToPath(new URL('../../..', import.meta.url))

/** Runs what `npm start` runs after the build, and resolves once that prints its address. */
export async function startApp(...flags) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.mts', ...flags], {
    cwd: root,
    env: { ...process.env, TSX_TSCONFIG_PATH: 'examples/app/tsconfig.json' },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  const stop = () => (child.kill(), exited)
  for await (const line of createInterface(child.stdout)) {
    const url = /^Play at (\S+)/.exec(line)?.[1]
    if (url) return { url, stop }
  }
  throw new Error('The app ended without printing its address')
}

/** A player with a browser profile of their own. The test fails if their page reports an error or calls another host. */
export async function visit(t, { browser, url }, address, options) {
  const { page, problems } = await openPage(browser, 'about:blank', { reducedMotion: 'reduce', ...options })
  page.on(
    'request',
    (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(url) || problems.push(request.url()),
  )
  t.after(async () => {
    await page.close()
    assert.deepEqual(problems, [])
  })
  await page.goto(new URL(address, url).href)

  const cell = (row, col) => page.locator(`[role=row]:nth-child(${row + 1}) > :nth-child(${col + 1})`)
  return {
    page,
    cell,
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    choose: (label) => page.getByLabel(label).click(),
    /** Waits for the line that screen readers announce. */
    hears: (text) => page.locator('[role=status]', { hasText: text }).waitFor(),
    sees: (text) => page.getByText(text).first().waitFor(),
    /** What each cell holds, as a screen reader is told. */
    async board() {
      await cell(0, 0).waitFor()
      return page.$$eval('[role=gridcell]', (cells) => cells.map(({ ariaLabel }) => ariaLabel.split(',')[0]))
    },
    async click(...cells) {
      for (const [row, col] of cells) await cell(row, col).click()
    },
  }
}
