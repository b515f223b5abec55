import assert from 'node:assert/strict'
import { test } from 'node:test'
import { twoPlayers } from './in-a-row.mjs'
import { PHONE, visit } from './player.mjs'

const named = (player, name) => player.page.getByRole('gridcell', { name })

/** Clicks cells by their names, such as `a1 b2`. */
export async function playNamed(player, moves) {
  for (const name of moves.split(' ')) await player.tap(named(player, new RegExp(`^empty, ${name}\\b`)), false)
}

export function testVariants(site) {
  test('the menu of variants leads to ultimate, where the computer answers in the board that it is sent to', async (t) => {
    const player = await visit(t, site, '')
    await player.press('Variants')
    await player.press('Ultimate')
    await player.sees('Win three small boards in a line')
    await player.click([3, 5])
    await player.hears(/O played [g-i][7-9]\. Your move/)
    await player.page.reload()
    await player.hears('O played')
    assert.equal(await player.page.locator('.gp-boards [data-active]').count(), 1)
  })

  test('on a phone a mark vanishes, and the list of moves keeps its side', async (t) => {
    const player = await twoPlayers(t, site, 'vanishing', PHONE)
    await playNamed(player, 'a3 a2 b3 b2 a1 c1 c3')
    assert.deepEqual(await player.board(), ['empty', 'X', 'X', 'O', 'O', 'empty', 'X', 'empty', 'O'])
    const sides = await player.page.$$eval('ol .gp-piece', (pieces) =>
      pieces.map(({ dataset }) => dataset.side).join(''),
    )
    assert.deepEqual([sides, await player.button('Set up a board').count()], ['1212121', 0])
  })

  test('at misère a line loses, and its move is reviewed as the blunder', async (t) => {
    const player = await twoPlayers(t, site, 'misere')
    await playNamed(player, 'b2 a1 a2 c3 c2')
    await player.hears('X made a line. O wins!')
    await player.press('Review')
    await player.hears('Move 3: X played a2')
  })

  test('at Connect6 both sides place two stones, and undo takes back whole turns', async (t) => {
    const player = await visit(t, site, '#/connect6')
    await playNamed(player, 'j10')
    await player.hears('Your move. 2 stones to place.')
    await playNamed(player, 'a1')
    await player.hears('Your move. 1 stone to place.')
    await playNamed(player, 'a2')
    await player.hears('Your move. 2 stones to place.')
    await player.press('Undo')
    assert.equal(await player.page.locator('.gp-cell .gp-piece').count(), 3)
  })

  test('under Swap2 the computer takes the better side, and a person may add two', async (t) => {
    const player = await visit(t, site, '#/swap2')
    await playNamed(player, 'h8 a1 i9')
    await player.hears('You are White. Your move.')
    await player.choose('Two players here')
    await player.press('Undo')
    await player.press('Add two')
    await playNamed(player, 'a2 a3')
    await player.press('Take Black')
    await player.hears('White to move.')
    assert.equal(await named(player, /^Black/).count(), 3)
  })
}
