import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { visit } from './player.mjs'

/** The first player fills column 0 while the second fills column 2. */
export const race = (length) => Array.from({ length: 2 * length - 1 }, (_, ply) => [ply >> 1, 2 * (ply % 2)])

const GAMES = [
  { id: 'tic-tac-toe', length: 3, winner: 'X', line: 'M0.5 0.5L0.5 1.5L0.5 2.5' },
  { id: 'connect-four', length: 4, winner: 'Red', line: 'M0.5 2.5L0.5 3.5L0.5 4.5L0.5 5.5' },
  { id: 'four-in-a-row', length: 4, winner: 'Red', line: 'M0.5 0.5L0.5 1.5L0.5 2.5L0.5 3.5' },
  { id: 'gomoku', length: 5, winner: 'Black', line: 'M0.5 0.5L0.5 1.5L0.5 2.5L0.5 3.5L0.5 4.5' },
]

export const pieces = async (player) => (await player.board()).filter((cell) => cell !== 'empty').length

export async function twoPlayers(t, site, id, options) {
  const player = await visit(t, site, `#/${id}`, options)
  await player.choose('Two players here')
  return player
}

/** Has Black win at gomoku along the middle row, while White strays and then ignores the open three. */
export const ignoreThree = (player) =>
  player.click(
    ...[0, 1, 2, 3].flatMap((turn) => [
      [7, 5 + turn],
      [2, 2 + 2 * turn],
    ]),
    [7, 9],
  )

export async function openRecord(player, text) {
  await player.press('Game file')
  await player.page.locator('textarea').fill(text)
  await player.press('Open this game')
}

/** Opens gomoku as if the player, who is Black, had got four in a row against the computer, and plays the fifth. */
async function beatComputer(player) {
  const game = InARow.fromMoves('gomoku', 'h15 a15 h14 c15 h13 e15 h12 a1').save()
  const entry = JSON.stringify({ format: 'gridplay-vue', version: 1, options: '"gomoku"', elapsed: 1000, game })
  await player.press('Minesweeper')
  await player.hears('Pick a tile')
  await player.page.evaluate((text) => localStorage.setItem('gridplay.gomoku', text), entry)
  await player.press('Gomoku')
  await player.hears('Your move')
  await player.click([4, 7])
  await player.hears('You win!')
}

export function testInARowGames(site) {
  test('each in-a-row game is played to a win, and shows its line', async (t) => {
    const player = await visit(t, site, '')
    for (const { id, length, winner, line } of GAMES) {
      await player.page.locator(`nav [href="#/${id}"]`).click()
      await player.hears('Your move')
      assert.equal(await player.button('Pass').count(), 0)
      await player.choose('Two players here')
      await player.click(...race(length))
      await player.hears(`${winner} wins!`)
      assert.equal(await player.page.locator('.gp-lines path').first().getAttribute('d'), line)
    }
  })

  test('the top level opens tic-tac-toe, and does not lose it', async (t) => {
    const { page, choose, hears } = await visit(t, site, '#/tic-tac-toe')
    await choose('Master')
    await choose('Second, as O')
    const [ending, pieceList] = [/X wins!|A draw/, page.locator('.gp-cell .gp-piece')]
    for (let ply = 0; ply < 8; ply += 2) {
      await pieceList.nth(ply).waitFor()
      if (ending.test(await page.getByRole('status').textContent())) break
      await page.locator('[data-player="0"]').first().click()
    }
    await hears(ending)
  })
}

export function testInARow(site) {
  test('a draw is scored, and the score and the next round survive a reload', async (t) => {
    const player = await twoPlayers(t, site, 'tic-tac-toe')
    await player.click([0, 0], [0, 0])
    await player.hears('That place is taken')
    await player.click([1, 1], [2, 2], [0, 1], [2, 1], [2, 0], [0, 2], [1, 2], [1, 0])
    await player.hears('A draw')
    await player.press('Next round')
    await player.click([1, 1])
    await player.page.reload()
    await player.hears('X played b2. O to move.')
    await player.sees('1 draw')
  })

  test('undo takes back the reply of the computer too, and redo restores both', async (t) => {
    const player = await visit(t, site, '#/connect-four')
    await player.click([0, 3])
    await player.hears('Yellow played')
    const played = await player.board()
    await player.press('Undo')
    assert.equal(await pieces(player), 0)
    await player.press('Redo')
    assert.deepEqual(await player.board(), played)
  })

  test('the score follows who played, whichever side they take, and two people have their own', async (t) => {
    const player = await visit(t, site, '#/gomoku')
    const score = async () => (await player.page.getByLabel('Score').locator('.side').allTextContents()).join(' ')
    await beatComputer(player)
    await player.press('Next round')
    await beatComputer(player)
    assert.equal(await score(), 'You2 Computer0')
    await player.choose('Second, as White')
    assert.equal(await score(), 'Computer0 You2')
    await player.choose('Two players here')
    await player.tapTwice(player.button('Next round'))
    await player.click(...race(5))
    assert.equal(await score(), 'Black1 White0')
    await player.choose('Computer')
    await player.choose('First, as Black')
    await player.waitsAWhile()
    await player.page.reload()
    await player.hears('Black wins!')
    assert.equal(await score(), 'You2 Computer0')
  })

  test('a round that changed hands, or came from a file, scores nothing against the computer', async (t) => {
    const player = await visit(t, site, '')
    const score = () => player.page.locator('.side').allTextContents()
    await beatComputer(player)
    await player.press('Undo')
    await player.choose('Second, as White')
    await player.hears('Black wins!')
    assert.deepEqual(await score(), ['Computer0', 'You0'])
    await openRecord(player, '(;GM[4]SZ[15];B[hb];W[aa];B[hc];W[ca];B[hd];W[ea];B[he];W[ao])')
    await player.hears('Your move')
    await player.click([0, 7])
    await player.hears('Black wins!')
    assert.deepEqual(await score(), ['You0', 'Computer0'])
    await player.press('Next round')
    await beatComputer(player)
    assert.deepEqual(await score(), ['You1', 'Computer0'])
  })

  test('a file opens under its own rules, says so, and they end with it', async (t) => {
    const threes = ';B[fh];W[aa];B[gh];W[ca];B[hf];W[ea];B[hg];W[ga])'
    const player = await twoPlayers(t, site, 'gomoku')
    await openRecord(player, `(;GM[4]SZ[15]RU[Renju]${threes}`)
    await player.hears('The file’s rules: Renju.')
    await player.click([7, 7])
    await player.hears('Black may not play h8')
    await player.press('Start over')
    await player.press('Abandon it')
    await player.click([7, 5], [0, 0], [7, 6], [0, 2], [5, 7], [0, 4], [6, 7], [0, 6], [7, 7])
    assert.equal(await player.status(), 'Black played h8. White to move.')

    await player.press('Renju')
    await player.choose('Two players here')
    await openRecord(player, `(;GM[4]SZ[15]RU[Renju]${threes}`)
    await player.click([7, 7])
    await player.hears('Black may not play h8')
    assert.doesNotMatch(await player.status(), /file/)
    await openRecord(player, `(;GM[4]SZ[15]RU[Freestyle]${threes.replace(')', ';B[hh])')}`)
    await player.press('Abandon it')
    await player.hears('The file’s rules: Gomoku. Black played h8. White to move.')
    await openRecord(player, `(;GM[4]SZ[15]RU[Renju]${threes.replace(')', ';B[hh])')}`)
    await player.press('Abandon it')
    await player.hears('Renju, fouls lose. Black made a forbidden move. White wins!')
    await player.press('Next round')
    assert.equal(await player.status(), 'Black to move.')
  })

  test('in a set-up with gravity no disc floats, whichever is taken off, and after a line too', async (t) => {
    const player = await twoPlayers(t, site, 'connect-four')
    await player.press('Set up a board')
    await player.click([0, 0], [0, 0], [0, 0], [0, 0])
    await player.choose('Place Yellow')
    await player.click([0, 0])
    await player.choose('Place Red')
    await player.click([5, 0], [0, 6])
    const board = await player.board()
    const column = (col) => board.filter((_, cell) => cell % 7 === col).join(' ')
    assert.deepEqual([column(0), column(6)], ['empty empty Yellow Red Red Red', 'empty empty empty empty empty Red'])
  })

  test('the coach words a Connect Four line, and says that it assumes best play', async (t) => {
    const player = await twoPlayers(t, site, 'connect-four')
    await player.choose('Coach')
    await player.sees(/Choice 1, column 4: wins in 21 moves/)
    await player.sees(/Then\s+column \d\s+column \d/)
    await player.sees('With best play')
  })

  test('renju marks a forbidden point, says why it is refused, and lets White play there', async (t) => {
    const player = await twoPlayers(t, site, 'renju')
    await player.click([7, 5], [0, 0], [7, 6], [0, 2], [5, 7], [0, 4], [6, 7], [0, 6])
    assert.equal(await player.page.locator('[data-forbidden]').count(), 1)
    assert.equal(await player.cell(7, 7).getAttribute('aria-label'), 'empty, h8, forbidden to Black: two threes')
    await player.tapTwice(player.cell(7, 7))
    await player.hears('Black may not play h8: it makes two threes.')
    await player.tapTwice(player.button('Pass'))
    await player.hears('Black passed. White to move.')
    await player.click([7, 7])
    await player.hears('White played h8')
    await player.press('Game file')
    await player.press('Save as PSQ')
    await player.sees('PSQ cannot hold a set-up, a pass')
  })

  test('a pause stops the clock, hides the board and outlasts a reload', async (t) => {
    const player = await visit(t, site, '#/connect-four')
    await player.click([0, 3])
    await player.hears('Yellow played')
    await player.press('Pause')
    const time = await player.page.getByRole('timer').textContent()
    await player.waitsAWhile()
    await player.page.reload()
    await player.hears('paused')
    assert.equal(await player.cell(0, 0).isVisible(), false)
    assert.equal(await player.page.getByRole('timer').textContent(), time)
    await player.tapTwice(player.button('Resume'))
    await player.page.getByRole('timer').filter({ hasNotText: time }).waitFor()
    assert.equal(await pieces(player), 2)
  })

  test('a board is set up, refused where it cannot occur, and played from; undo stops at it', async (t) => {
    const player = await twoPlayers(t, site, 'tic-tac-toe')
    await player.press('Set up a board')
    await player.click([0, 0], [0, 1], [0, 2])
    await player.choose('Place O')
    await player.click([2, 0], [2, 1], [2, 2])
    await player.press('Gomoku')
    await player.hears('Your move')
    await player.press('Tic-tac-toe')
    await player.hears('Tap to place a piece')
    await player.page.reload()
    await player.choose('Place O')
    await player.press('Play')
    await player.hears('That cannot occur')
    await player.click([2, 2], [0, 2], [0, 2])
    await player.press('X next')
    await player.tapTwice(player.button('Play'))
    await player.hears('O to move')
    await player.click([2, 2])
    await player.hears('O wins!')
    await player.tapTwice(player.button('Undo'))
    assert.equal(await pieces(player), 4)
    await player.press('Back to the empty board')
    await player.press('Abandon it')
    assert.equal(await pieces(player), 0)
  })

  test('a set-up can be cleared, and one that is won already gives way to an empty board', async (t) => {
    const player = await twoPlayers(t, site, 'tic-tac-toe')
    await player.press('Set up a board')
    await player.click([2, 2])
    await player.tapTwice(player.button('Clear'))
    await player.press('Discard it')
    await player.click([0, 0], [0, 1], [0, 2])
    await player.press('Play')
    await player.hears('X wins!')
    assert.equal(await pieces(player), 3)
    await player.tapTwice(player.button('Next round'))
    assert.equal(await pieces(player), 0)
  })

  test('the win in an opened record is not the player’s, even after Undo and Redo', async (t) => {
    const player = await visit(t, site, '#/gomoku')
    await openRecord(player, '(;GM[4]SZ[15];B[ha];W[aa];B[hb];W[ca];B[hc];W[ea];B[hd];W[ao];B[he])')
    await player.press('Undo')
    await player.press('Redo')
    await player.hears('Black wins!')
    assert.deepEqual(await player.page.locator('.side').allTextContents(), ['You0', 'Computer0'])
  })

  test('the coach shows who is ahead and the two blocks of an open three, not a badge on every point', async (t) => {
    const player = await twoPlayers(t, site, 'gomoku')
    await player.click([7, 7], [6, 7], [7, 8], [8, 8], [7, 9])
    await player.choose('Coach')
    for (const name of ['g8', 'k8']) await player.page.getByLabel(`empty, ${name}, choice`).waitFor()
    await player.page.locator('.gp-mark').nth(2).waitFor({ state: 'detached' })
    await player.click([0, 0])
    await player.page.getByRole('img', { name: 'Prospects of Black with best play: 100%' }).getByText('100%').waitFor()
    await player.sees('wins in 2 moves')
  })

  test('a hint blocks a threat', async (t) => {
    const player = await twoPlayers(t, site, 'tic-tac-toe')
    await player.click([1, 1], [0, 0], [0, 1])
    await player.tapTwice(player.button('Hint'))
    await player.hears('Try b1')
  })

  test('a review opens at the blunder, shows the better move, steps through the game and leaves it', async (t) => {
    const player = await twoPlayers(t, site, 'tic-tac-toe')
    await player.click([1, 1], [0, 1], [0, 0], [2, 2], [2, 0], [1, 0], [0, 2])
    const finished = await player.board()
    await player.tapTwice(player.button('Review'))
    await player.hears(/Move 2: O played b3\. This blunder lost the game\. Better was [ac][13]/)
    assert.equal(await pieces(player), 2)
    assert.equal(await player.page.locator('.graph .mistake').count(), 1)
    assert.equal(await player.page.getByLabel(/empty, [ac][13], The best move/).count(), 1)
    await player.page.keyboard.press('ArrowRight')
    assert.equal(await pieces(player), 3)
    await player.tapTwice(player.button('Forward'))
    await player.hears('Move 5')
    await player.press('Next mistake')
    await player.hears('Move 2')
    await player.tapTwice(player.button('Done'))
    await player.hears('X wins!')
    assert.deepEqual(await player.board(), finished)
  })

  test('a game under custom rules is played to its end', async (t) => {
    const player = await twoPlayers(t, site, 'custom')
    for (const [label, value] of Object.entries({ Rows: '2', Columns: '30', 'Line to win': '31' })) {
      await player.page.getByLabel(label).fill(value)
    }
    await player.press('Start with these rules')
    await player.sees('A line that long does not fit on this board.')
    await player.page.getByLabel('Line to win').fill('2')
    await player.choose('Gravity')
    await player.press('Start with these rules')
    await player.click([0, 27])
    await player.hears('Red played ab2')
    await player.click([0, 0], [1, 28])
    await player.hears('Red wins!')
  })
}
