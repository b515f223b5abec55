import assert from 'node:assert/strict'
import { test } from 'node:test'
import { race } from './in-a-row.mjs'
import { visit } from './site.mjs'

async function meet(t, site, game) {
  const host = await visit(t, site, `#/${game}`)
  await host.page.getByText('Play a friend').click()
  await host.hears('Send your friend the link')
  const link = await host.page.getByLabel('Link to this room').inputValue()
  const guest = await visit(t, site, link)
  await Promise.all([host.sees('Invite spectators'), guest.sees('Invite spectators')])
  return { host, guest, link }
}

export function testOnlineGame(site) {
  test('two pages finish Connect Four', async (t) => {
    const { host, guest } = await meet(t, site, 'connect-four')
    for (const [ply, cell] of race(4).entries()) {
      const player = ply % 2 ? guest : host
      await player.hears('Your move')
      await player.click(cell)
    }
    await host.hears('You win!')
    await guest.hears('Red wins!')
    assert.deepEqual(await guest.board(), await host.board())
  })
}

export function testOnline(site) {
  test('a room has turns, undo by consent, a spectator, resuming, resigning, a rematch and presence', async (t) => {
    const { host, guest, link } = await meet(t, site, 'tic-tac-toe')
    await guest.click([0, 0])
    await guest.hears('not your turn')
    await host.click([0, 0])
    await host.press('Ask to undo')
    await guest.press('Refuse')
    await host.press('Ask to undo')
    await guest.hears('X asks to take back a move')
    await guest.press('Allow')
    await host.hears('Your move')
    await host.click([1, 1])

    const spectator = await visit(t, site, link)
    await spectator.hears('X played b2')
    await spectator.click([0, 0])
    await spectator.hears('You are watching')

    await host.page.reload()
    await host.sees('X (you)')
    await host.press('Resign')
    await guest.hears('X resigned. You win!')
    await guest.press('Rematch')
    await host.hears('O asks for a rematch')
    await host.press('Rematch')
    await guest.hears('Your move')
    assert.match(await guest.page.getByLabel('Score').textContent(), /X0\s*You1/)

    await guest.page.goto('about:blank')
    await spectator.hears('O is away')
    await host.press('Give up my seat')
    await spectator.sees('free seat')
  })

  test('two pages share a minefield to its end', async (t) => {
    const { host, guest } = await meet(t, site, 'minesweeper')
    await host.click([4, 4])
    await guest.hears(/to go|You win/)
    const hidden = guest.page.locator('[role=gridcell].hidden')
    const status = guest.page.getByRole('status')
    for (let news; /to go/.test((news = await status.textContent()));) {
      await hidden.first().click()
      await status.filter({ hasNotText: news }).waitFor()
    }
    await host.hears(await status.textContent())
    assert.deepEqual(await host.board(), await guest.board())
  })

  test('a link to a room that does not exist says so', async (t) => {
    const player = await visit(t, site, `#/room?id=${'a'.repeat(22)}`)
    await player.sees('No game here')
  })
}
