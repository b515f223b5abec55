import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'
import { PHONE, visit } from './player.mjs'

export const SEEDED = '#/minesweeper?rows=9&cols=9&mines=10&seed=app&row=4&col=4'
export const CORNERS = '*...\n....\n....\n...*'
/** The top left corner opens two rows, and logic does the rest. */
export const PUZZLE = '....\n....\n.*..\n...*\n....'

export async function importBoard(player, text) {
  await player.press('Board file')
  await player.page.locator('textarea').fill(text)
  await player.press('Play this board')
}

export async function withBoard(t, site, text, options) {
  const player = await visit(t, site, '', options)
  await importBoard(player, text)
  return player
}

/** A player who has just lost by a chord in row 1, column 2, beside a wrong flag in row 2, column 1. */
export async function afterWrongChord(t, site) {
  const player = await withBoard(t, site, '*..\n...\n...\n*.*')
  await player.click([0, 1])
  await player.cell(1, 0).click({ button: 'right' })
  await player.click([0, 1])
  return player
}

/** A player who has just lost by a guess of 33%, where the best was one of 4%. */
export async function afterPoorGuess(t, site) {
  const player = await withBoard(t, site, '.*.....\n.......\n.......\n......*')
  await player.click([0, 0], [0, 1])
  return player
}

export async function startBoard(player, fields) {
  await player.choose('Custom')
  for (const [name, value] of Object.entries(fields))
    await player.page.getByRole('spinbutton', { name }).fill(`${value}`)
  await player.press('Start this board')
}

const minesLeft = ({ page }) => page.locator('p', { hasText: 'Mines left' }).locator('b').textContent()

export function testMinesweeperGame(site) {
  test('Minesweeper from a link is lost, undone and cleared, though not cleanly, on the mines that Node lays for that seed', async (t) => {
    const player = await visit(t, site, SEEDED)
    const twin = new Minesweeper({ seed: 'app' })
    twin.reveal(4, 4)
    const cells = [...twin.layout()].map((value, index) => ({ value, at: [Math.floor(index / 9), index % 9] }))

    await player.click(cells.find(({ value }) => value < 0).at)
    await player.hears('That was a mine')
    await player.press('Undo')
    for (const { value, at } of cells) if (value >= 0 && twin.reveal(...at).ok) await player.click(at)
    for (const _ of ['at once', 'after a reload']) {
      await player.hears('Cleared, after the mines had been shown')
      assert.doesNotMatch(await player.page.getByLabel('Statistics').textContent(), /Efficiency|3BV\/s/)
      await player.page.reload()
    }
    assert.equal(await minesLeft(player), '0')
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
    await player.press('Undo')
    await player.press('Redo')
    await player.hears('You win')
    await player.sees('Efficiency')
    await player.press('Retry')
    await player.hears('even the first click can lose')
    await player.click([0, 0])
    await player.hears('That was a mine')
  })

  test('mines that a loss has shown give no clean win through the board’s link either', async (t) => {
    const player = await visit(t, site, '')
    await player.choose('Intermediate')
    await player.click([4, 4])
    const link = await player.page.getByLabel('Link to this board').inputValue()
    const twin = new Minesweeper({
      preset: 'intermediate',
      seed: /seed=([^&]+)/.exec(link)[1],
      start: { row: 4, col: 4 },
    })
    const mine = twin.layout().indexOf(-1)
    for (const address of [null, link]) {
      if (address) await player.page.goto(address).then(() => player.sees('A shared board'))
      await player.click([mine >> 4, mine % 16])
      await player.sees(address ? 'An earlier ending showed these mines' : 'Efficiency')
    }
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
    await sender.hears('to go')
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
    await friend.tapTwice(friend.button('Finish'))
    await friend.press('Finish it')
    await friend.hears('The solver cleared the field')
    await friend.page.reload()
    await friend.hears('The solver cleared the field')
    await friend.page.getByText('Back to your own game').click()
    await friend.sees('No guessing')
    assert.deepEqual(await friend.board(), own)
  })

  test('a damaged link, size or save gets a message, and the page goes on', async (t) => {
    const player = await visit(t, site, SEEDED.replace('rows=9', 'rows=2000'))
    await player.sees('at most 100 × 100')
    await player.page.goto(site.url + SEEDED.replace('&col=4', ''))
    await player.sees('The link may be cut off')

    await player.page.evaluate(() => localStorage.setItem('gridplay.minesweeper', '{"format'))
    await player.page.getByText('Back to the games').click()
    await player.sees('cannot be read')
    await player.choose('Custom')
    await player.page.getByLabel('Mines', { exact: true }).fill('144')
    await player.press('Start this board')
    await player.sees('too many mines')
    await player.click([0, 0])
    assert.equal((await player.board())[0], '0 mines around')
  })

  test('the heat map shows the odds, and what the solver clears is not the win of the player', async (t) => {
    const player = await withBoard(t, site, PUZZLE)
    await player.click([0, 0])
    await player.choose('Heat map')
    assert.equal(await player.cell(2, 1).getAttribute('aria-label'), 'hidden, 100% risk, row 3, column 2')
    await player.tapTwice(player.button('Watch it play'))
    await player.choose('Fast')
    await player.hears('The solver cleared the field')
    assert.doesNotMatch(await player.page.getByLabel('Statistics').textContent(), /Efficiency|3BV\/s/)
    await player.press('Retry')
    await player.click([2, 1])
    await player.sees('An earlier ending showed these mines')
    await importBoard(player, CORNERS)
    await player.click([0, 0])
    await player.sees('Efficiency')
  })

  test('hints mark the numbers and mines that they rest on, and give reasons of several kinds', async (t) => {
    const player = await visit(t, site, '#/minesweeper?rows=7&cols=7&mines=12&seed=lesson17&row=4&col=4&noGuess=1')
    const twin = new Minesweeper({ rows: 7, cols: 7, mines: 12, seed: 'lesson17', noGuess: true })
    const reasons = new Set()
    twin.reveal(4, 4)
    await player.hears('to go')
    for (let hint; (hint = twin.hint());) {
      const { row, col, action, because, mines } = hint
      await player.page.keyboard.press('h')
      await player.hears(`row ${row + 1}, column ${col + 1}: `)
      reasons.add((await player.status()).split(': ')[1].replace(/\d+ ?|s\b/g, ''))
      assert.equal(await player.page.locator('[data-reason=key], [data-reason=number]').count(), because.length)
      assert.equal(await player.page.locator('[data-reason$=mine]').count(), mines.length)
      const sentence = await player.status()
      assert.equal(
        await player.page.locator('[data-reason=key]').count(),
        Number(sentence.includes('circled')),
        sentence,
      )
      const inRed = /circled (\d) already has/.exec(sentence)?.[1] ?? mines.length
      assert.equal(await player.page.locator('[data-reason=mine]').count(), Number(inRed), sentence)
      await player.cell(row, col).press(action === 'flag' ? 'f' : 'Enter')
      twin[action === 'flag' ? 'toggleFlag' : 'reveal'](row, col)
    }
    await player.hears('You win')
    assert.ok(reasons.size >= 3, [...reasons].join('\n'))
  })

  test('a remark gives way to a hint, and a finished number is not told to get flags', async (t) => {
    const player = await withBoard(t, site, PUZZLE)
    await player.click([0, 0])
    await player.tapTwice(player.cell(1, 1))
    await player.hears('Flag exactly that many')
    await player.tapTwice(player.button('Hint'))
    await player.waitsAWhile()
    assert.match(await player.status(), /^It is safe at/)
    await player.click([2, 0], [2, 2])
    await player.cell(2, 1).click({ button: 'right' })
    await player.click([1, 1])
    await player.hears('Nothing is left to open')
  })

  test('on a board too dense to need no guess, Hint still answers, and a click is told why it fails', async (t) => {
    const player = await visit(t, site, '')
    // A few seeds in a hundred do give such a board, so chance is fixed.
    await player.page.evaluate(() => void (crypto.getRandomValues = (values) => values.fill(1)))
    await player.choose('No guessing')
    await startBoard(player, { Rows: 16, Columns: 30, Mines: 330 })
    await player.press('Hint')
    await player.hears('Start at row')
    await player.tapTwice(player.cell(8, 15))
    await player.hears('No board without guesses was found')
  })

  test('with question marks on, a flag becomes one, which protects nothing', async (t) => {
    const player = await withBoard(t, site, CORNERS)
    await player.choose('Question marks')
    await player.press('Flag')
    await player.tapTwice(player.cell(0, 1))
    await player.waitsAWhile()
    await player.page.reload()
    assert.equal((await player.board())[1], 'question mark')
    assert.equal(await minesLeft(player), '2')
    await player.press('Flag')
    await player.click([0, 1])
    assert.equal((await player.board())[1], '1 mine around')
  })

  test('a pause stops the clock and hides the field, from the keys too', async (t) => {
    const player = await visit(t, site, SEEDED, PHONE)
    const opened = await player.board()
    await player.tapTwice(player.button('Pause'))
    await player.hears('paused')
    const time = await player.page.getByRole('timer').textContent()
    await player.page.keyboard.press('u')
    await player.waitsAWhile()
    assert.equal(await player.cell(0, 0).isVisible(), false)
    assert.equal(await player.page.getByRole('timer').textContent(), time)
    await player.tapTwice(player.button('Resume'))
    assert.deepEqual(await player.board(), opened)
  })

  test('a review shows the needless guess on the field as it was, and the tile that was safe', async (t) => {
    const player = await withBoard(t, site, PUZZLE)
    await player.click([0, 0])
    await player.cell(4, 0).click({ button: 'right' })
    const seen = await player.board()
    await player.click([2, 1])
    await player.tapTwice(player.button('Review'))
    await player.hears(/Click 2, row 3, column 2: the numbers proved a mine there. It was safe at row \d/)
    assert.deepEqual(await player.board(), seen)
    assert.equal(await player.page.locator('.gp-mark[data-tone=good]').count(), 1)
    await player.press('Back')
    await player.hears('Click 1')
    await player.tapTwice(player.button('Done'))
    await player.hears('That was a mine')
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
    await other.press('Board file')
    await other.page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.mbf', mimeType: 'application/octet-stream', buffer })
    await other.cell(8, 8).waitFor({ state: 'detached' })
    await other.click([0, 2])
    await other.hears('That was a mine')
  })

  test('the far corner of a 100×100 board can be reached and played', async (t) => {
    const player = await visit(t, site, '#/minesweeper?rows=100&cols=100&mines=2500&seed=large&row=0&col=0')
    await player.hears('to go')
    await player.swipeTo(9999, 9999)
    await player.cell(99, 99).click({ button: 'right' })
    assert.equal(await player.cell(99, 99).getAttribute('aria-label'), 'flagged, row 100, column 100')
  })
}
