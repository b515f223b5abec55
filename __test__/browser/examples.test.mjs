import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { after, before, describe, test } from 'node:test'
import { promisify } from 'node:util'
import { Minesweeper } from 'gridplay'
import { MineSweeper } from 'gridplay/compat'
import { tsImport } from 'tsx/esm/api'
import { seriousViolations } from '../support/axe.mjs'
import { launchChromium, openPage } from '../support/chromium.mjs'
import { serveFolder } from '../support/serve-folder.mjs'

describe('the examples', () => {
  let browser, site
  before(async () => {
    const { buildExamples } = await tsImport('../../scripts/examples.mts', import.meta.url)
    site = await buildExamples()
    browser = await launchChromium()
  })
  after(() => browser?.close())

  /** A test on an example's page, which must also leave the console clean. */
  function testPage(name, path, play) {
    test(name, async (t) => {
      const { page, problems } = await openPage(browser, (await serveFolder(t, site)) + path)
      t.after(() => page.close())
      await play(page, page.locator('.cell'))
      assert.deepEqual(problems, [])
    })
  }

  const clickAll = (cells, indexes) =>
    cells.evaluateAll((all, order) => order.forEach((at) => all[at].click()), indexes)
  const shows = (page, text) => page.getByText(text, { exact: true }).waitFor()
  const indexesOf = (values, matches) => [...values.keys()].filter((index) => matches(values[index]))
  const safe = (values) => indexesOf(values, (value) => value !== -1)

  for (const name of ['class-minesweeper', 'four-in-a-row']) {
    test(`${name} passes a strict type check`, () =>
      promisify(execFile)('npm', ['run', 'typecheck'], { cwd: new URL(`../../examples/${name}`, import.meta.url) }))
  }

  for (const name of ['class-minesweeper', 'dom-minesweeper', 'four-in-a-row', 'tic-tac-toe']) {
    testPage(`${name} fits 320 px, passes axe-core, and names each cell`, `${name}/?seed=test`, async (page, cells) => {
      await page.setViewportSize({ width: 320, height: 560 })
      if (name === 'tic-tac-toe') await page.keyboard.press('Enter')
      const cell = page.getByRole('button', { name: /^Row 2, column 3: / })
      assert.match(await cell.getAttribute('aria-label'), /: (hidden|empty)$/i)
      await cell.press('Enter')
      assert.match(
        await page.evaluate(() => document.activeElement.ariaLabel),
        /^Row 2, column 3: (\d|mine|Red|White)$/,
      )
      assert.equal(await page.getByRole('button', { name: /^Row \d+, column \d+: \w/ }).count(), await cells.count())
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320)
      assert.deepEqual(await seriousViolations(page), [])
    })
  }

  describe('Minesweeper as a class', () => {
    const path = 'class-minesweeper/?seed=test'
    const values = new MineSweeper(10, { seed: 'test' }).boardList.flat().map((cell) => cell.value)

    testPage('a 0 floods, and revealing every safe cell wins', path, async (page, cells) => {
      await cells.nth(values.indexOf(0)).click()
      assert.ok((await page.locator('.revealed').count()) > 1)
      await clickAll(cells, safe(values))
      await shows(page, 'You win!')
      assert.equal(await page.locator('.revealed').count(), 90)
    })

    testPage('a flagged mine still loses and shows all mines; a new game hides them', path, async (page, cells) => {
      const mine = cells.nth(values.indexOf(-1))
      await mine.click({ button: 'right' })
      assert.equal(await mine.textContent(), '⚑')
      await mine.click()
      await shows(page, 'That was a mine.')
      assert.deepEqual(
        await cells.allTextContents(),
        values.map((value) => (value === -1 ? '✹' : '')),
      )
      await page.getByText('New game').click()
      assert.equal(await page.locator('.revealed').count(), 0)
    })
  })

  describe('Minesweeper on the plain DOM', () => {
    const path = 'dom-minesweeper/?seed=test'
    const values = [...new Minesweeper({ rows: 10, cols: 10, mines: 20, seed: 'test', firstClick: 'any' }).layout()]

    testPage('a click opens one cell, even a 0, and opening all safe cells wins', path, async (page, cells) => {
      await cells.nth(values.indexOf(0)).click()
      assert.equal((await cells.allTextContents()).join(''), '0')
      await clickAll(cells, safe(values))
      await shows(page, 'You won: every safe cell is open.')
    })

    testPage('a mine shows the whole board and a message; a restart hides both', path, async (page, cells) => {
      await cells.nth(values.indexOf(-1)).click()
      await shows(page, 'You lost: that was a mine.')
      assert.deepEqual(
        await cells.allTextContents(),
        values.map((value) => (value === -1 ? '✹' : String(value))),
      )
      await page.getByText('Restart').click()
      assert.deepEqual(await cells.allTextContents(), Array(100).fill(''))
      assert.equal(await page.textContent('#message'), '')
    })

    testPage('the size can be chosen', path, async (page, cells) => {
      await page.getByLabel('Size').selectOption('14')
      assert.equal(await cells.count(), 196)
    })
  })

  describe('four in a row', () => {
    const path = 'four-in-a-row/'
    const redWins = [0, 90, 1, 91, 2, 92, 3]
    const orangeWins = [0, 90, 1, 91, 2, 92, 50, 93]
    const pieces = (page) => page.locator('.cell:not([data-piece=Empty])').count()

    testPage(
      'red opens, the banner follows the turn, and an occupied cell gives a notice',
      path,
      async (page, cells) => {
        await shows(page, 'Red to move')
        await cells.nth(44).click()
        assert.equal(await cells.nth(44).getAttribute('data-piece'), 'Red')
        await cells.nth(44).click()
        await shows(page, 'There is a piece on that cell already.')
        await shows(page, 'Orange to move')
      },
    )

    testPage('continue scores the win and starts a new board with red', path, async (page, cells) => {
      await clickAll(cells, redWins)
      await shows(page, 'Red wins')
      await page.getByText('Continue').click()
      await shows(page, 'Red 1 · Orange 0 · Draws 0')
      await shows(page, 'Red to move')
      assert.equal(await pieces(page), 0)
    })

    testPage('the dialog fits 320 px, takes the focus and hands it back', path, async (page, cells) => {
      const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent)
      await page.setViewportSize({ width: 320, height: 560 })
      for (const index of redWins) await cells.nth(index).press('Enter')
      await shows(page, 'Red wins')
      const { x, width } = await page.getByRole('dialog').boundingBox()
      assert.ok(x >= 0 && x + width <= 320)
      assert.equal(await focused(), 'Continue')
      assert.deepEqual(await seriousViolations(page), [])
      await page.keyboard.press('Enter')
      assert.equal(await focused(), 'Row 1, column 1: Empty')
    })

    testPage('undo takes back two moves and scores nothing', path, async (page, cells) => {
      await clickAll(cells, orangeWins)
      await shows(page, 'Orange wins')
      await page.getByText('Undo two moves').click()
      await shows(page, 'Red 0 · Orange 0 · Draws 0')
      assert.equal(await pieces(page), 6)
      await cells.nth(3).click()
      await shows(page, 'Red wins')
    })

    testPage('a full board is a draw', path, async (page, cells) => {
      // Colours come in pairs along a row and alternate down a column, so no line is longer than two.
      const colours = Array.from({ length: 100 }, (_, index) => (Math.floor(index / 10) + ((index % 10) >> 1)) % 2)
      const [red, orange] = [0, 1].map((colour) => indexesOf(colours, (other) => other === colour))
      await clickAll(
        cells,
        red.flatMap((index, turn) => [index, orange[turn]]),
      )
      await shows(page, 'Draw')
      await page.getByText('Continue').click()
      await shows(page, 'Red 0 · Orange 0 · Draws 1')
    })
  })

  testPage(
    'tic-tac-toe: white wins, black begins the next round, and it is drawn',
    'tic-tac-toe/',
    async (page, cells) => {
      assert.equal(await page.evaluate('Vue.version'), '2.1.6')
      await page.getByText('Start').click()
      await shows(page, 'White to move')
      await cells.nth(0).click()
      await cells.nth(0).click()
      await shows(page, 'That cell is taken.')
      await clickAll(cells, [3, 1, 4, 2])
      await shows(page, 'White wins')
      assert.deepEqual(await page.evaluate('app.__vue__.chess'), [
        [1, 1, 1],
        [-1, -1, 0],
        [0, 0, 0],
      ])

      await page.getByText('Another round').click()
      await shows(page, 'Black to move')
      await clickAll(cells, [0, 1, 2, 4, 3, 5, 7, 6, 8])
      await shows(page, 'Draw')
      await page.getByText('Another round').click()
      await shows(page, 'White to move')
    },
  )
})
