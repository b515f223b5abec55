import assert from 'node:assert/strict'
import { test } from 'node:test'
import { startBoard } from './minesweeper.mjs'
import { newRoom } from './online.mjs'
import { visit } from './player.mjs'

export function testLanguage(site) {
  test('the language is the browser’s until it is switched, and then survives a reload', async (t) => {
    const player = await visit(t, site, '#/tic-tac-toe', { locale: 'zh-CN' })
    await player.choose('双人对弈')
    await player.tapTwice(player.cell(0, 0))
    await player.hears('这里已经有棋子了。')
    assert.equal(await player.page.locator('html').getAttribute('lang'), 'zh-Hans')
    await player.tapTwice(player.button('EN'))
    await player.hears('That place is taken.')
    await player.page.reload()
    await player.hears('X played a3')
    await (await visit(t, site, '', { locale: 'de-DE' })).hears('Pick a tile')
  })

  test('what the engine or the server refuses is told in a player’s words', async (t) => {
    const player = await visit(t, site, '')
    await startBoard(player, { Rows: '' })
    await player.sees('Each field needs a whole number in its range.')
    await player.choose('No guessing')
    await startBoard(player, { Rows: 60, Columns: 60, Mines: 100 })
    await player.press('Play a friend')
    await player.hears(/^That board is too large to play online\./)
    await player.page.goto(site.url + newRoom({ game: 'in-a-row', options: { rows: 2, cols: 2, winLength: 9 } }))
    await player.hears(/^The link may be cut off or mistyped/)
  })
}
