import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe']

function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH
  const folders = (process.env.PATH ?? '').split(delimiter)
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  if (!found) throw new Error('Chromium was not found: put it on PATH, or set CHROMIUM_PATH to its executable.')
  return found
}

/** A headless Chromium. The caller closes it. */
export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] })
}

/**
 * Opens `url` in a profile of its own, which `page.close()` discards; `options` are those of Playwright's `newPage`.
 * `problems` collects uncaught errors, console errors and Vue's warnings, for the test to assert that it stays empty.
 */
export async function openPage(browser, url, options = {}) {
  const page = await browser.newPage(options)
  const problems = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => {
    const isFavicon = message.location().url.endsWith('/favicon.ico')
    if ((message.type() === 'error' && !isFavicon) || message.text().includes('[Vue warn]')) {
      problems.push(message.text())
    }
  })
  await page.goto(url)
  return { page, problems }
}
