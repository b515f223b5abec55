// The boards from the tarball, in a Vite build, by real input in three browsers.
import assert from 'node:assert/strict'
import { before, test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import axe from 'axe-core'
import { serveFolder } from '../support/serve-folder.mjs'
import { buildWithVite } from './builds.mjs'
import { chromium, firefox, webKit } from './hands.mjs'
import { Project } from './project.mjs'

const NARROW = 'width: 320px'
const FINGER = { pointerType: 'touch' }

const corners = ({ Minesweeper }) => ({ game: Minesweeper.fromBoard('*...\n....\n....\n...*') })
const huge = ({ Minesweeper }) => ({ game: new Minesweeper({ rows: 1000, cols: 1000, mines: 200_000, seed: 1 }) })

/** Each board and skin, with all that it can show. */
const SIGHTS = [
  ({ Minesweeper }) => {
    const game = new Minesweeper({ seed: 'a3', mines: 14 })
    game.reveal(4, 4)
    return { game, hint: game.hint(), odds: game.probabilities(), marks: [{ row: 8, col: 8, text: '12' }] }
  },
  ({ Minesweeper }) => {
    const game = new Minesweeper({ preset: 'expert', seed: 2 })
    game.autoplay()
    return { game }
  },
  ({ Minesweeper }) => {
    const game = new Minesweeper({ record: true, seed: 'a3', mines: 14 })
    return (game.reveal(4, 4), game.pause(), { game })
  },
  ({ InARow }) => ({ game: InARow.fromMoves('renju', 'f8 a1 g8 c1 h10 e1 h9 g1'), numbers: true }),
  ({ InARow }) => ({ game: new InARow({ rows: 19, cols: 19, winLength: 5 }), hint: { row: 9, col: 9 } }),
  ({ InARow }) => ({ game: InARow.fromMoves('connect-four', '4455667') }),
  ({ InARow }) => ({ game: InARow.fromMoves('four-in-a-row', 'e5 f5') }),
  ({ InARow }) => ({ game: InARow.fromMoves('tic-tac-toe', 'b2 a2 a1 b3 c3') }),
]

let folder
before(async () => (folder = await buildWithVite(await Project.create('vite'), 'boards')))

function playerAt(hands) {
  const { evaluate } = hands
  const spotOf = (row, col) =>
    evaluate((at) => {
      const { x, y, width, height } = document.querySelector(at).getBoundingClientRect()
      return { x: x + width / 2, y: y + height / 2 }
    }, `[data-row="${row}"][data-col="${col}"]`)
  async function until(read, expected) {
    for (let tries = 0; tries < 100 && (await evaluate(read)) !== expected; tries++) await sleep(50)
    assert.equal(await evaluate(read), expected)
  }
  return {
    until,
    show: (make, style = NARROW) => evaluate((given) => window.show(given), [String(make), style]),
    press: async (row, col, how) => hands.press(await spotOf(row, col), how),
    hears: (text) => until(() => document.querySelector('[aria-live]').textContent, text),
  }
}

for (const [name, open] of Object.entries({ Chromium: chromium, Firefox: firefox, WebKit: webKit })) {
  test(`the boards in ${name}`, { timeout: 240_000 }, async (t) => {
    const hands = await open(t, await serveFolder(t, folder))
    const { evaluate, type, page } = hands
    const { show, press, hears, until } = playerAt(hands)

    await t.test('a long press flags without opening, and a tap opens and chords', async () => {
      await show(corners)
      await press(0, 0, { ...FINGER, ms: 900 })
      await hears('flagged, row 1, column 1')
      await press(1, 1, FINGER)
      await hears('1 mine around, row 2, column 2')
      await press(1, 1, FINGER)
      await hears('The field is cleared!')
    })

    await t.test('a tap on a small point aims and a second plays; on a large one the first plays', async () => {
      await show(({ InARow }) => ({ game: new InARow('gomoku') }))
      await press(7, 7, FINGER)
      await hears('Tap again to play h8.')
      await press(7, 7, FINGER)
      await hears('Black played h8. White to move.')
      await show(({ InARow }) => ({ game: new InARow('connect-four') }))
      await press(0, 3, FINGER)
      await hears('Red played column 4. Yellow to move.')
    })

    await t.test('1000×1000 is played by keys and in its far corner, with few cells drawn', async () => {
      await show(huge, 'width: 600px; height: 400px')
      await evaluate(() => document.querySelector('[tabindex="0"]').focus())
      for (const key of ['End', 'ArrowDown', 'f']) await type(key)
      await hears('flagged, row 2, column 1000')
      await evaluate(() => document.querySelector('.gp-viewport').scrollTo(1e6, 1e6))
      await until(() => !!document.querySelector('[data-row="999"][data-col="999"]'), true)
      await until(() => document.activeElement.getAttribute('aria-label'), 'flagged, row 2, column 1000')
      // WebKit's scroll bars lie over the last cells for a moment.
      await press(998, 998)
      await until(() => window.game.state.cells[998][998].kind, 'open')
      assert.ok((await evaluate(() => document.querySelectorAll('[role=gridcell]').length)) < 700)
    })

    await t.test('each board fills a narrow, a low or a shrinking container, and stays inside it', async () => {
      for (const style of [
        NARROW,
        'width: 700px; height: 330px',
        'display: grid; place-items: center; width: 700px; height: 330px',
        'display: flex; flex-direction: column; width: 700px; height: 330px',
        'float: left; max-width: 340px',
      ]) {
        for (const make of SIGHTS) {
          await show(make, style)
          const [fill, isInside, scrolls] = await evaluate(() => {
            const view = document.querySelector('.gp-viewport')
            const [box, board] = [document.querySelector('#box'), view].map((part) => part.getBoundingClientRect())
            return [
              Math.min(board.width / 320, Math.max(board.width / box.width, board.height / box.height)),
              board.left >= box.left && board.right <= box.right + 0.5 && board.bottom <= box.bottom + 0.5,
              view.scrollWidth > view.clientWidth || view.scrollHeight > view.clientHeight,
            ]
          })
          const expected = [true, true, String(make).includes('expert')]
          assert.deepEqual([fill > 0.88, isInside, scrolls], expected, `${style}: ${make}`)
        }
      }
    })

    await t.test('a board that was hidden at first shows its start cell', async () => {
      const far = ({ Minesweeper }) => ({ game: new Minesweeper({ rows: 99, cols: 99, start: { row: 80, col: 80 } }) })
      await show(far, 'display: none')
      await evaluate(() => void (document.querySelector('#box').style.display = ''))
      await until(() => !!document.querySelector('[data-start]'), true)
    })

    // After the others, as WebKit's driver never lets go of the right button.
    await t.test('a mouse opens, chords and flags', async () => {
      await show(corners)
      await press(1, 1)
      await press(1, 1)
      await hears('Flag exactly that many tiles around the number to open the rest.')
      await press(0, 0, { button: 2 })
      await hears('flagged, row 1, column 1')
    })

    if (page) {
      await t.test('axe-core finds nothing, in either theme', async () => {
        await page.evaluate(axe.source)
        for (const colorScheme of ['light', 'dark']) {
          await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
          for (const make of [...SIGHTS, huge]) {
            await show(make)
            const { violations } = await page.evaluate(() => window.axe.run())
            assert.deepEqual(
              violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
              [],
            )
          }
        }
      })

      await t.test("the theme is the system's, unless the page names its own", async () => {
        const isDark = () =>
          getComputedStyle(document.querySelector('.gp-viewport')).backgroundColor.match(/\d+/)[0] < 99
        await show(corners)
        for (const [system, attribute, value, expected] of [
          ['dark', 'id', 'plain', true],
          ['light', 'id', 'plain', false],
          ['light', 'class', 'dark', true],
          ['light', 'style', 'color-scheme: dark', true],
          ['dark', 'style', 'color-scheme: light', false],
          ['dark', 'data-theme', 'light', false],
        ]) {
          await page.emulateMedia({ colorScheme: system })
          await evaluate((pair) => document.documentElement.setAttribute(...pair), [attribute, value])
          await until(isDark, expected)
          await evaluate((added) => document.documentElement.removeAttribute(added), attribute)
        }
      })

      await t.test('a disc falls, unless motion is reduced', async () => {
        for (const [reducedMotion, animation] of Object.entries({ 'no-preference': 'gp-fall', reduce: 'none' })) {
          await page.emulateMedia({ reducedMotion })
          await show(({ InARow }) => ({ game: new InARow('connect-four') }))
          await press(0, 0)
          await until(() => getComputedStyle(document.querySelector('[data-last] > *')).animationName, animation)
        }
      })
    }

    assert.deepEqual(await evaluate(() => window.problems), [])
  })
}
