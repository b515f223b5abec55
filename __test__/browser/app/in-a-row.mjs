import assert from 'node:assert/strict'
import { test } from 'node:test'
import { visit } from './site.mjs'

/** The first player fills column 0 while the second fills column 2. */
export const race = (length) => Array.from({ length: 2 * length - 1 }, (_, ply) => [ply >> 1, 2 * (ply % 2)])

const GAMES = [
  { id: 'tic-tac-toe', length: 3, winner: 'X', line: 'M0.5 0.5L0.5 1.5L0.5 2.5' },
  { id: 'connect-four', length: 4, winner: 'Red', line: 'M0.5 2.5L0.5 3.5L0.5 4.5L0.5 5.5' },
  { id: 'four-in-a-row', length: 4, winner: 'Red', line: 'M0.5 0.5L0.5 1.5L0.5 2.5L0.5 3.5' },
  { id: 'gomoku', length: 5, winner: 'Black', line: 'M0.5 0.5L0.5 1.5L0.5 2.5L0.5 3.5L0.5 4.5' },
]

const pieces = async (player) => (await player.board()).filter((cell) => cell !== 'empty').length

export function testInARowGames(site) {
  test('each in-a-row game is played to a win, and shows its line', async (t) => {
    const player = await visit(t, site, '')
    for (const { id, length, winner, line } of GAMES) {
      await player.page.locator(`nav [href="#/${id}"]`).click()
      await player.hears('Your move')
      await player.choose('Two players here')
      await player.click(...race(length))
      await player.hears(`${winner} wins!`)
      assert.equal(await player.page.locator('.winning-lines path').first().getAttribute('d'), line)
    }
  })

  test('the top level opens tic-tac-toe, and does not lose it', async (t) => {
    const { page, choose, hears } = await visit(t, site, '#/tic-tac-toe')
    await choose('Master')
    await choose('Second, as O')
    const [ending, pieceList] = [/X wins!|A draw/, page.locator('.placed')]
    for (let ply = 0; ply < 8; ply += 2) {
      await pieceList.nth(ply).waitFor()
      if (ending.test(await page.getByRole('status').textContent())) break
      await page.locator('.empty').first().click()
    }
    await hears(ending)
  })
}

export function testInARow(site) {
  test('a draw is scored, and the score and the next round survive a reload', async (t) => {
    const player = await visit(t, site, '#/tic-tac-toe')
    await player.choose('Two players here')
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

  test('verdicts judge the moves played and those possible, and follow an undo; a hint blocks a threat', async (t) => {
    const player = await visit(t, site, '#/tic-tac-toe')
    const verdictOn = (ply, name) => player.page.locator('ol li').nth(ply).getByRole('img', { name }).waitFor()
    await player.choose('Two players here')
    await player.choose('Verdicts')
    await player.click([1, 1], [0, 1])
    await verdictOn(0, 'draws')
    await verdictOn(1, 'loses in 3 moves')
    assert.equal(await player.cell(0, 0).getAttribute('aria-label'), 'empty, a3, wins in 3 moves')
    assert.equal(await player.cell(2, 1).getAttribute('aria-label'), 'empty, b1, draws')
    await player.press('Undo')
    await player.click([0, 0])
    await verdictOn(1, 'draws')
    await player.click([0, 1])
    await player.press('Hint')
    await player.hears('Try b1')
  })

  test('a game under custom rules is played to its end', async (t) => {
    const player = await visit(t, site, '#/custom')
    await player.choose('Two players here')
    for (const [label, value] of Object.entries({ Rows: '2', Columns: '30', 'Line to win': '31' })) {
      await player.page.getByLabel(label).fill(value)
    }
    await player.press('Start with these rules')
    await player.page.getByRole('alert').waitFor()
    await player.page.getByLabel('Line to win').fill('2')
    await player.choose('Gravity')
    await player.press('Start with these rules')
    await player.click([0, 27])
    await player.hears('Red played ab2')
    await player.click([0, 0], [1, 28])
    await player.hears('Red wins!')
  })
}
