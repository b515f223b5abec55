// No slip of a finger costs a game.
import assert from 'node:assert/strict'
import { test } from 'node:test'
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

  test('a second shared link asks before it takes the place of the first', async (t) => {
    const player = await visit(t, site, SEEDED)
    await player.page.locator('[role=gridcell].hidden').first().click({ button: 'right' })
    const openOther = () => player.page.goto(site.url + SEEDED.replace('seed=app', 'seed=other'))
    await survives(player, [openOther], 'Open this new board?')
    await openOther()
    await player.press('Open it')
    assert.match(await player.page.getByLabel('Link to this board').inputValue(), /seed=other/)
  })
}
