// No slip of a finger costs a game.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'
import { openRecord, pieces, race, twoPlayers } from './in-a-row.mjs'
import { CORNERS, importBoard, SEEDED, startBoard } from './minesweeper.mjs'
import { PHONE, visit } from './player.mjs'

/** Makes each slip, and thinks better of it. The board stays, in storage too. */
async function survives(player, slips, question = 'Abandon this game?') {
  const board = await player.board()
  for (const slip of slips) {
    await slip()
    await player.isAsked(question)
    await player.tapTwice(player.button('Cancel'))
    assert.deepEqual(await player.board(), board)
  }
  await player.page.reload()
  assert.deepEqual(await player.board(), board)
}

export function testSlips(site) {
  test('Retry, New, a size, No guessing and another board each ask before they end a Minesweeper game', async (t) => {
    const player = await visit(t, site, '', PHONE)
    await player.choose('Intermediate')
    await player.click([4, 4])
    await survives(player, [
      () => player.tapTwice(player.button('Retry')),
      () => player.tapTwice(player.button('New')),
      () => player.tapTwice(player.option('Expert')),
      () => player.tapTwice(player.option('No guessing')),
      () => player.tapTwice(player.page.getByText('No guessing')),
      () => importBoard(player, CORNERS),
      () => startBoard(player, {}),
    ])
    await player.choose('Beginner')
    await player.page.keyboard.press('Escape')
    assert.equal(await player.option('Intermediate').isChecked(), true)
    await player.choose('Beginner')
    await player.tapTwice(player.button('Abandon it'))
    assert.deepEqual(await player.board(), Array(81).fill('hidden'))
  })

  test('Undo brings back a lost game that New or Retry replaced, with its time', async (t) => {
    const player = await visit(t, site, '')
    await importBoard(player, CORNERS)
    await player.click([1, 1])
    await player.waitsAWhile()
    await player.click([0, 0])
    const look = async () => [await player.board(), await player.page.getByLabel('Statistics').textContent()]
    const lost = await look()
    for (const name of ['New', 'Retry']) {
      await player.tapTwice(player.button(name))
      await player.hears('Undo brings the last game back')
      await player.press('Undo')
      assert.deepEqual(await look(), lost)
    }
    await player.press('Flag')
    await player.choose('Expert')
    assert.equal(await player.button('Flag').getAttribute('aria-pressed'), 'false')
  })

  test('Start over and another record ask, and a file that is no record changes nothing', async (t) => {
    const player = await twoPlayers(t, site, 'gomoku')
    await player.click([7, 7], [7, 8])
    await survives(player, [
      () => player.tapTwice(player.button('Start over')),
      () => openRecord(player, '(;GM[4]SZ[15];B[aa])'),
    ])
    await player.press('Game file')
    const picture = { name: 'cat.sgf', mimeType: 'image/png', buffer: Buffer.from([137, 80, 78, 71, 0, 255]) }
    await player.page.locator('[type=file]').setInputFiles(picture)
    await player.sees('That is not a gomoku or renju record')
    assert.equal(await pieces(player), 2)
  })

  test('Reset score asks, and keeps the board', async (t) => {
    const player = await twoPlayers(t, site, 'tic-tac-toe', PHONE)
    const score = () => player.page.locator('.side').allTextContents()
    await player.click(...race(3))
    await player.press('Next round')
    await player.click([1, 1])
    await survives(player, [() => player.tapTwice(player.button('Reset score'))], 'Reset the score?')
    assert.deepEqual(await score(), ['X1', 'O0'])
    await player.press('Reset score')
    await player.tapTwice(player.button('Reset it'))
    assert.deepEqual([await score(), await pieces(player)], [['X0', 'O0'], 1])
  })

  test('Enter does nothing in an unchanged rules form, and asks in a changed one', async (t) => {
    const player = await twoPlayers(t, site, 'custom')
    const rows = player.page.getByLabel('Rows')
    await player.click([0, 0])
    await rows.press('Enter')
    await rows.press('Enter')
    assert.equal(await pieces(player), 1)
    await rows.fill('8')
    await survives(player, [() => rows.press('Enter')])
    assert.equal(await rows.inputValue(), '8')
  })

  test('each shared link keeps its own game, in one tab or two', async (t) => {
    const player = await visit(t, site, SEEDED)
    await player.page.locator('[data-kind=hidden]').first().click({ button: 'right' })
    const [first, otherLink] = [await player.board(), SEEDED.replace('seed=app', 'seed=other')]
    const tab = await player.openTab(otherLink)
    await tab.page.locator('[data-kind=hidden]').last().click({ button: 'right' })
    await tab.waitsAWhile()
    const second = await tab.board()
    assert.notDeepEqual(second, first)
    assert.deepEqual(await player.board(), first)
    await tab.page.close()
    await player.page.goto(site.url + otherLink)
    await player.waitsAWhile()
    assert.deepEqual(await player.board(), second)
  })

  test('a shared board that an earlier release stored is resumed by its link, whatever was opened since', async (t) => {
    const game = new Minesweeper({ seed: 'app' })
    game.reveal(4, 4)
    const mine = game.layout().indexOf(-1)
    game.toggleFlag(Math.floor(mine / 9), mine % 9)
    const entry = { format: 'gridplay-vue', version: 1, options: '"beginner"', elapsed: 1000, game: game.save() }
    const player = await visit(t, site, SEEDED.replace('seed=app', 'seed=other'))
    await player.page.evaluate((text) => localStorage.setItem('gridplay.shared-board', text), JSON.stringify(entry))
    await player.page.goto(site.url + SEEDED)
    await player.page.getByLabel('flagged').waitFor()
  })

  test('Back closes a review or a set-up, and stays with the game', async (t) => {
    const player = await visit(t, site, '')
    await player.press('Tic-tac-toe')
    await player.choose('Two players here')
    await player.click(...race(3))
    await player.press('Review')
    await player.hears('blunder')
    await player.page.goBack()
    await player.hears('X wins!')
    await player.press('Set up a board')
    await player.click([2, 2])
    await player.page.goBack()
    await player.isAsked('Discard this set-up?')
    await player.page.keyboard.press('Escape')
    await player.page.waitForFunction(() => history.state?.isInner)
    await player.page.goBack()
    await player.press('Discard it')
    await player.press('Review')
    await player.press('Done')
    await player.waitsAWhile()
    await player.press('Review')
    await player.page.reload()
    await player.hears('X wins!')
    await player.waitsAWhile()
    await player.page.goBack()
    await player.hears('Pick a tile')
  })
}
