import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ignoreThree, pieces, race, twoPlayers } from './in-a-row.mjs'
import { afterPoorGuess, afterWrongChord, withBoard } from './minesweeper.mjs'
import { meet } from './online.mjs'
import { PHONE } from './player.mjs'

export function testReviews(site) {
  test('a slow double tap on Done only closes the review, which opens again with no new search', async (t) => {
    const player = await twoPlayers(t, site, 'tic-tac-toe', PHONE)
    await player.click(...race(3))
    await player.press('Review')
    await player.hears('blunder')
    await player.tapTwice(player.button('Done'), 650)
    assert.deepEqual([await player.status(), await pieces(player)], ['X wins!', 5])

    // No answer from another thread can come within the task of the click.
    const atOnce = await player.button('Review').evaluate(async (button) => {
      button.click()
      for (let turn = 0; turn < 50; turn++) await Promise.resolve()
      return document.querySelector('[role=status]').textContent
    })
    assert.match(atOnce, /blunder/)
  })

  test('a review opens on the move that lost, and lists the defence that was thrown away', async (t) => {
    const player = await twoPlayers(t, site, 'gomoku')
    await ignoreThree(player)
    await player.press('Review')
    await player.hears(/Move 2: White played c13\. This slip lost the game\. Better was/)
    await player.sees('White lost the game at move 2')
    await player.press('Next mistake')
    await player.hears(/Move 6: .* all but lost, since move 2\. But [ei]8 would have held out much longer/)
    assert.equal(await player.page.locator('.gp-mark').count(), 2)
    await player.press('Forward')
    await player.press('Forward')
    await player.hears(/Move 8: White played i13\. The game was already lost, since move 2\.$/)
  })

  test('a review blames no move for a game that passes lost', async (t) => {
    const player = await twoPlayers(t, site, 'renju')
    for (const col of [5, 6, 7]) {
      await player.click([7, col])
      await player.press('Pass')
      await player.hears('White passed.')
    }
    await player.click([7, 8], [0, 0], [7, 9])
    await player.press('Review')
    await player.sees('No move decided this game, and passes are not judged.')
    await player.hears(/Move 6: Black played j8/)
    await player.page.keyboard.press('ArrowLeft')
    await player.hears(/Move 5: White played a15\. The game was already lost\.$/)
  })

  test('a review of a chord marks the wrong flag and the mine', async (t) => {
    const player = await afterWrongChord(t, site)
    await player.press('Review')
    await player.hears('Click 2, row 1, column 2: this chord trusted a wrong flag')
    assert.equal(
      await player
        .cell(1, 0)
        .and(player.page.getByLabel(/wrong flag/))
        .count(),
      1,
    )
    assert.equal(
      await player
        .cell(0, 0)
        .and(player.page.getByLabel(/the mine that it opened/))
        .count(),
      1,
    )
  })

  test('a review tells a poor guess from the best one', async (t) => {
    const player = await afterPoorGuess(t, site)
    await player.press('Review')
    await player.hears(/Click 2, .* a poor guess, at 33%\. The best risked 4%, at row/)
    assert.equal(await player.page.locator('.gp-mark[data-tone=good]').count(), 1)
  })

  test('a double click on Review selects no text', async (t) => {
    const player = await twoPlayers(t, site, 'tic-tac-toe')
    await player.click(...race(3))
    await player.tapTwice(player.button('Review'))
    await player.hears('blunder')
    assert.equal(await player.page.evaluate(() => String(getSelection())), '')
  })

  test('a request for a rematch shows in an open review, and waits there', async (t) => {
    const { host, guest } = await meet(t, site, 'tic-tac-toe', PHONE)
    await host.click([0, 0])
    await guest.hears('Your move')
    await guest.press('Resign')
    await guest.press('Resign now')
    await host.press('Review')
    await host.hears('Move 1')
    await guest.press('Rematch')
    await host.sees('O asks for a rematch')
    assert.match(await host.status(), /^Move 1/)
    await host.page.goBack()
    await host.press('Accept')
    await guest.hears('Your move')
  })

  test('on a phone, a review shows the safe tile, and the guess too where both fit', async (t) => {
    const rows = ['..*', '...', '..*', '***'].map((start) => start.padEnd(30, '*'))
    const player = await withBoard(t, site, rows.join('\n'), PHONE)
    await player.click([0, 0])
    for (const [col, marks] of [
      [29, ['good']],
      [12, ['good', 'bad']],
    ]) {
      await player.click([0, col])
      await player.press('Review')
      await player.hears(`column ${col + 1}: `)
      for (const mark of marks)
        assert.equal(await player.canSee(player.page.locator(`[data-tone=${mark}]`)), true, mark)
      await player.press('Done')
      await player.waitsAWhile()
      await player.press('Undo')
    }
  })
}
