import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'
import { visit } from './site.mjs'

const SEEDED = '#/minesweeper?rows=9&cols=9&mines=10&seed=app&row=4&col=4'
const CORNERS = '*...\n....\n....\n...*'

async function importBoard(player, text) {
  await player.press('Board file')
  await player.page.locator('textarea').fill(text)
  await player.press('Play this board')
}

async function withBoard(t, site, text, options) {
  const player = await visit(t, site, '', options)
  await importBoard(player, text)
  return player
}

const minesLeft = ({ page }) => page.locator('p', { hasText: 'Mines left' }).locator('b').textContent()

export function testMinesweeperGame(site) {
  test('Minesweeper from a link is lost, undone and won, on the mines that Node lays for that seed', async (t) => {
    const player = await visit(t, site, SEEDED)
    const twin = new Minesweeper({ seed: 'app' })
    twin.reveal(4, 4)
    const cells = [...twin.layout()].map((value, index) => ({ value, at: [Math.floor(index / 9), index % 9] }))

    await player.click(cells.find(({ value }) => value < 0).at)
    await player.hears('That was a mine')
    await player.press('Undo')
    for (const { value, at } of cells) if (value >= 0 && twin.reveal(...at).ok) await player.click(at)
    await player.hears('You win')
    assert.equal(await minesLeft(player), '0')
    await player.sees(`${twin.stats().bbbv}/${twin.stats().bbbv}`)
  })
}

export function testMinesweeper(site) {
  test('a right click flags, and a click on a number chords', async (t) => {
    const player = await withBoard(t, site, CORNERS)
    await player.click([1, 1], [1, 1])
    await player.hears('Flag exactly that many')
    await player.cell(0, 0).click({ button: 'right' })
    assert.equal(await minesLeft(player), '1')
    await player.click([1, 1])
    await player.hears('You win')
    await player.press('Retry')
    await player.hears('Pick a tile')
    await player.click([0, 0])
    await player.hears('That was a mine')
  })

  test('the keyboard alone moves, flags, opens, undoes and redoes', async (t) => {
    const { page, cell, board } = await withBoard(t, site, CORNERS)
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key)
      return page.evaluate(() => document.activeElement.ariaLabel)
    }
    await cell(0, 0).focus()
    assert.equal(await type('ArrowUp', 'f'), 'flagged, row 1, column 1')
    assert.equal(await type('ArrowDown', 'ArrowRight', 'Enter'), '1 mine around, row 2, column 2')
    assert.equal(await type('Control+z', 'End'), 'hidden, row 2, column 4')
    assert.equal((await board())[5], 'hidden')
    await type('r')
    assert.equal((await board())[5], '1 mine around')
    assert.equal(await page.locator('[role=gridcell][tabindex="0"]').count(), 1)
  })

  test('a long press flags without opening, a tap opens, and flag mode swaps them', async (t) => {
    const player = await withBoard(t, site, CORNERS, {
      hasTouch: true,
      isMobile: true,
      viewport: { width: 390, height: 800 },
    })
    const device = await player.page.context().newCDPSession(player.page)
    await player.cell(0, 1).scrollIntoViewIfNeeded()
    const { x, y } = await player.cell(0, 1).boundingBox()
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] })
    await player.page.getByLabel('flagged').waitFor()
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await player.cell(1, 0).tap()
    await player.page.getByLabel('1 mine around').waitFor()
    await player.press('Flag')
    await player.cell(0, 0).tap()
    await player.page.getByLabel('flagged, row 1, column 1').waitFor()
    assert.deepEqual((await player.board()).slice(0, 5), ['flagged', 'flagged', 'hidden', 'hidden', '1 mine around'])
  })

  test('a no-guess game survives a reload, and its link gives a friend the same board at no cost to theirs', async (t) => {
    const [sender, friend] = [await visit(t, site, ''), await withBoard(t, site, CORNERS)]
    await sender.choose('Intermediate')
    await sender.choose('No guessing')
    await sender.click([3, 12])
    const opened = await sender.board()
    await sender.page.getByRole('timer').filter({ hasNotText: '0:00' }).waitFor()
    await sender.page.reload()
    assert.deepEqual(await sender.board(), opened)
    assert.notEqual(await sender.page.getByRole('timer').textContent(), '0:00')

    await friend.click([0, 1])
    const own = await friend.board()
    await friend.page.goto(await sender.page.getByLabel('Link to this board').inputValue())
    await friend.sees('A shared board')
    assert.deepEqual(await friend.board(), opened)
    await friend.press('Finish')
    await friend.hears('You win')
    await friend.page.reload()
    await friend.hears('You win')
    await friend.page.getByText('Back to your own game').click()
    await friend.sees('No guessing')
    assert.deepEqual(await friend.board(), own)
  })

  test('a damaged link, size or save gets a message, and the page goes on', async (t) => {
    const player = await visit(t, site, SEEDED.replace('rows=9', 'rows=2000'))
    await player.sees('at most 100 × 100')
    await player.page.goto(site.url + SEEDED.replace('&col=4', ''))
    await player.sees('"col" is missing')

    await player.page.evaluate(() => localStorage.setItem('gridplay.minesweeper', '{"format'))
    await player.page.getByText('Back to the games').click()
    await player.sees('cannot be read')
    await player.choose('Custom')
    await player.page.getByLabel('Mines', { exact: true }).fill('81')
    await player.press('Start this board')
    await player.page
      .getByRole('alert')
      .getByText(/mines.*81/)
      .waitFor()
    await player.click([0, 0])
    assert.equal((await player.board())[0], '0 mines around')
  })

  test('a hint marks its reasons, the heat map shows the odds, and the solver plays on to a win', async (t) => {
    const player = await withBoard(t, site, '....\n....\n.*..\n...*\n....')
    const twin = Minesweeper.fromBoard('....\n....\n.*..\n...*\n....')
    twin.reveal(0, 0)
    const { row, col, because } = twin.hint()
    await player.click([0, 0])
    await player.press('Hint')
    await player.hears(`row ${row + 1}, column ${col + 1}, given the marked number`)
    assert.equal(await player.page.locator('.reason').count(), because.length)

    await player.choose('Heat map')
    assert.equal(await player.cell(2, 1).getAttribute('aria-label'), 'hidden, 100% risk, row 3, column 2')
    await player.press('Watch it play')
    await player.choose('Fast')
    await player.hears('You win')
  })

  test('a board goes out as MBF and comes back in, and bad text is explained', async (t) => {
    const player = await withBoard(t, site, '*.\n.x')
    await player.sees(/line 2/)
    await player.page.locator('textarea').fill('..*\n...')
    await player.press('Play this board')
    await player.press('Board file')
    const [download] = await Promise.all([player.page.waitForEvent('download'), player.press('Save as MBF')])
    const buffer = readFileSync(await download.path())
    assert.deepEqual([...buffer], [3, 2, 0, 1, 2, 0])

    const other = await visit(t, site, '')
    await other.page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.mbf', mimeType: 'application/octet-stream', buffer })
    await other.cell(8, 8).waitFor({ state: 'detached' })
    await other.click([0, 2])
    await other.hears('That was a mine')
  })

  test('the far corner of a 100×100 board can be reached and played', async (t) => {
    const player = await visit(t, site, '#/minesweeper?rows=100&cols=100&mines=2500&seed=large&row=0&col=0')
    await player.cell(99, 99).click({ button: 'right' })
    assert.equal(await player.cell(99, 99).getAttribute('aria-label'), 'flagged, row 100, column 100')
  })
}
