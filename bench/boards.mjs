// From a click until its frame is on the screen, in Chromium, beside a board that draws every cell.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { launchChromium } from '../__test__/support/chromium.mjs'
import { median, printTable } from './support/report.mjs'

const RUNS = Number(process.argv[2] ?? 15)
const SCREENS = {
  'A desktop, 1280×800': { viewport: { width: 1280, height: 800 } },
  'A phone, 390×844 at 3×': { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
}

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('boards/page.mjs', import.meta.url))],
  bundle: true,
  minify: true,
  write: false,
  tsconfigRaw: {},
  define: {
    __VUE_OPTIONS_API__: 'false',
    __VUE_PROD_DEVTOOLS__: 'false',
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
  },
})
const styles = readFileSync(new URL('../boards.css', import.meta.url), 'utf8')

const browser = await launchChromium()
for (const [screen, options] of Object.entries(SCREENS)) {
  const page = await browser.newPage(options)
  await page.setContent(`<!doctype html><style>${styles}</style><main></main>`)
  await page.addScriptTag({ content: outputFiles[0].text })
  const rows = [['Move', 'Median, ms', 'Slowest, ms', 'Every cell drawn, ms', 'Ratio']]
  for (const { name, hasPeer } of await page.evaluate(() => window.cases)) {
    const time = async (isPeer, runs) => {
      const times = []
      for (let run = 0; run < runs; run++) {
        const { x, y, button } = await page.evaluate((how) => window.prepare(...how), [name, isPeer])
        await page.mouse.move(x, y)
        await page.evaluate(() => window.start())
        await page.mouse.click(x, y, { button })
        times.push(await page.evaluate(() => window.finish()))
      }
      return times
    }
    const own = await time(false, RUNS)
    const peer = hasPeer ? median(await time(true, Math.ceil(RUNS / 5))) : null
    rows.push([name, median(own), Math.max(...own), peer ?? '', peer ? peer / median(own) : ''])
  }
  printTable(screen, rows)
  await page.close()
}
await browser.close()
