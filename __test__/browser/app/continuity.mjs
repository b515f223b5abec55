// The keyboard's place, what was typed and where the player was: none is lost on the way.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { pieces, race, twoPlayers } from './in-a-row.mjs'
import { CORNERS, SEEDED, startBoard, withBoard } from './minesweeper.mjs'
import { PHONE, visit } from './player.mjs'

const focused = ({ page }) => page.evaluate(() => document.activeElement.role ?? document.activeElement.innerText)

export function testContinuity(site) {
  test('shortcuts work after a load, and the focus stays on a button that has no more to do', async (t) => {
    const player = await twoPlayers(t, site, 'tic-tac-toe')
    const { keyboard } = player.page
    await player.click(...race(3))
    await player.page.reload()
    await player.hears('X wins!')
    await keyboard.press('u')
    assert.equal(await pieces(player), 4)
    await player.button('Undo').focus()
    for (let press = 0; press < 5; press++) await keyboard.press('Enter')
    await player.waitsAWhile()
    assert.deepEqual([await pieces(player), await focused(player)], [0, 'Undo'])
    for (let press = 0; press < 5; press++) await keyboard.press('r')
    await player.button('Review').press('Enter')
    await player.hears('Move')
    await keyboard.press('Escape')
    await player.hears('X wins!')
    assert.equal(await focused(player), 'gridcell')
  })

  test('U does nothing where Undo is off', async (t) => {
    const player = await visit(t, site, '#/gomoku')
    await player.choose('Second, as White')
    await player.hears('Your move')
    assert.equal(await player.button('Undo').isDisabled(), true)
    await player.page.keyboard.press('u')
    assert.equal(await pieces(player), 1)
  })

  test('a reload keeps Flag mode and the place on the board', async (t) => {
    const player = await visit(t, site, '', PHONE)
    const viewport = player.page.locator('.gp-viewport')
    await player.choose('Expert')
    await player.click([2, 2])
    await player.press('Flag')
    await viewport.evaluate((board) => board.scrollTo(400, 20))
    await player.waitsAWhile()
    await player.page.reload()
    await player.waitsAWhile()
    assert.deepEqual(await viewport.evaluate(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]), [400, 20])
    assert.equal(await player.button('Flag').getAttribute('aria-pressed'), 'true')
  })

  test('the size form keeps what was typed, and drops a complaint that no longer holds', async (t) => {
    const player = await visit(t, site, '')
    const typed = () => player.page.$$eval('[type=number]', (fields) => fields.map(({ value }) => value))
    await startBoard(player, { Rows: 5, Columns: 6, Mines: 30 })
    await player.sees('too many mines')
    await player.page.getByRole('spinbutton', { name: 'Mines' }).fill('7')
    assert.equal(await player.page.getByRole('alert').count(), 0)
    await player.choose('Expert')
    await player.page.reload()
    await player.choose('Custom')
    assert.deepEqual(await typed(), ['5', '6', '7'])
  })

  test('with nothing typed, the size form shows the board in play', async (t) => {
    const { page } = await withBoard(t, site, CORNERS)
    await page.getByLabel('Rows').waitFor()
    assert.deepEqual(await page.$$eval('[type=number]', (fields) => fields.map(({ value }) => value)), ['4', '4', '2'])
  })

  test('a game that the first release stored brings its score along', async (t) => {
    const entry = readFileSync(new URL('../../fixtures/vue-persist-v1.json', import.meta.url), 'utf8')
    const player = await visit(t, site, '')
    await player.page.evaluate((text) => localStorage.setItem('gridplay.tic-tac-toe', text), entry)
    await player.press('Tic-tac-toe')
    await player.hears('You win!')
    assert.deepEqual(await player.page.locator('.side').allTextContents(), ['You1', 'Computer0'])
  })

  test('with storage blocked, the app says so and plays on, online too', async (t) => {
    const player = await visit(t, site, '#/tic-tac-toe')
    await player.page.addInitScript(() => {
      for (const store of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, store, {
          get() {
            throw new DOMException('Access is denied for this document.', 'SecurityError')
          },
        })
      }
    })
    await player.page.reload()
    await player.choose('Two players here')
    await player.click(...race(3))
    await player.hears('X wins!')
    await player.sees('storage is full or blocked')
    await player.press('Play a friend')
    await player.sees('X (you)')
  })

  test('an address opens its own game, or says that it has none', async (t) => {
    const player = await visit(t, site, SEEDED.replace('row=4&col=4', 'row=1&col=12').replace('cols=9', 'cols=16'))
    const link = await player.page.getByLabel('Link to this board').inputValue()
    async function opens(address, name) {
      await player.page.goto(new URL('#/renju', site.url).href)
      await player.page.goto(new URL(address, site.url).href)
      await player.page.getByRole('heading', { name, level: 1 }).waitFor()
    }
    await opens('#/gomoku/', 'Gomoku')
    for (const address of ['#/chess', '#/gomoku/x', '#/mines', '#/room']) await opens(address, 'no such page')
    await opens('#/room?new=%7B%22ga', 'No game here')
    const query = link.indexOf('?') + 1
    for (const end of [query, query + 10, link.indexOf('col=12') + 5, link.length - 1]) {
      await opens(link.slice(0, end), 'does not lead to a board')
    }
  })
}
