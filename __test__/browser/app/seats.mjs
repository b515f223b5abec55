import assert from 'node:assert/strict'
import { test } from 'node:test'
import { until } from '../../support/online.mjs'
import { invite, meet } from './online.mjs'
import { PHONE, visit } from './player.mjs'

/** The browser lets go of a tab's locks a moment after it is closed, and a new tab looks at them only once. */
async function closeOnlyTab(player) {
  await player.page.close()
  const { page } = await player.openTab('#/rooms')
  await until(() => page.evaluate(async () => (await navigator.locks.query()).held.length === 0))
  await page.close()
}

export function testSeats(site) {
  test('a seat outlives its tab, and a second tab can still be someone else', async (t) => {
    const { host, link } = await invite(t, site, 'tic-tac-toe')
    await closeOnlyTab(host)
    const back = await host.openTab(link)
    await back.sees('X (you)')
    await back.hears('Send your friend the link')
    await back.waitsAWhile()

    const second = await host.openTab(link)
    await second.tapTwice(second.button('Join as someone else'))
    await second.sees('O (you)')
    await back.click([0, 0])
    await second.page.reload()
    await second.hears('X played a3. Your move.')
    await second.page.close()
    await back.hears('O is away')
    await (await host.openTab(link)).sees('O (you)')
  })

  test('outside its room, an unfinished game has a link back, in a reopened app too', async (t) => {
    const { host, guest } = await meet(t, site, 'tic-tac-toe', PHONE)
    const wayBack = 'Return to your game'
    await host.click([0, 0])
    await guest.hears('Your move')
    assert.equal(await guest.button(wayBack).count(), 0)
    await guest.tapTwice(guest.button('gridplay'))
    for (const name of [wayBack, 'New']) assert.equal(await guest.canSee(guest.button(name)), true)
    await closeOnlyTab(guest)
    const back = await guest.openTab('#/gomoku')
    await back.tapTwice(back.button(wayBack))
    await back.hears('X played a3. Your move.')
    await back.button('Tic-tac-toe').waitFor()

    await back.press('Resign')
    await back.press('Resign now')
    await back.hears('You resigned')
    await host.hears('You win')
    await host.press('gridplay')
    await host.hears('Pick a tile')
    assert.equal(await host.button(wayBack).count(), 0)
  })

  test('a second tab sees that a seat is in use when its token starts with a hyphen', async (t) => {
    const host = await visit(t, site, '#/tic-tac-toe')
    await host.page.evaluate(() => {
      const random = crypto.getRandomValues.bind(crypto)
      crypto.getRandomValues = (bytes) => random(bytes).fill(0xf8, 0, 1)
    })
    await host.press('Play a friend')
    await host.hears('Send your friend the link')
    assert.match(await host.page.evaluate(() => localStorage.getItem('gridplay.seats')), /"token":"-/)
    await host.waitsAWhile()
    await (await host.openTab(host.page.url())).sees('in this room already')
  })

  test('where a page has no locks, as over plain HTTP, a new tab is offered both its seat and another', async (t) => {
    const { host, link } = await invite(t, site, 'tic-tac-toe')
    await host.page.context().addInitScript(() => delete Navigator.prototype.locks)
    await host.page.close()
    for (const [choice, seat] of [
      ['Continue in my seat', 'X (you)'],
      ['Join as someone else', 'O (you)'],
    ]) {
      const tab = await host.openTab(link)
      await tab.tapTwice(tab.button(choice))
      await tab.sees(seat)
    }
  })

  test('offline, a seat cannot be given up, and the page does not pretend so', async (t) => {
    const { host, guest } = await meet(t, site, 'tic-tac-toe', { ...PHONE, hasLine: true })
    await guest.line.cut()
    await guest.hears('Reconnecting')
    await guest.press('Give up my seat')
    await guest.tapTwice(guest.button('Give it up'))
    await guest.hears('the seat is still yours')
    assert.equal(await guest.canSee(guest.page.getByRole('status')), true)
    guest.line.mend()
    await host.click([0, 0])
    await guest.hears('Your move')
  })

  test('Play a friend while offline, and a reload while the game server is out of reach, say so and keep trying', async (t) => {
    const player = await visit(t, site, '#/gomoku', { hasLine: true })
    await player.line.cut()
    await player.page.context().setOffline(true)
    await player.tapTwice(player.button('Play a friend'))
    await player.hears('Trying again')
    await player.page.context().setOffline(false)
    player.line.mend()
    await player.hears('Send your friend the link')

    await player.line.cut()
    await player.page.reload()
    await player.hears('Trying again')
    player.line.mend()
    await player.sees('Black (you)')
  })

  test('a rematch while a team-mate reconnects asks before it clears their field', async (t) => {
    const { host, guest } = await meet(t, site, { game: 'minesweeper', options: 'expert' }, { hasLine: true })
    await host.click([4, 4])
    await guest.hears('to go')
    const field = await guest.board()
    await guest.line.cut()
    await host.hears('Player 2 is away')
    await host.tapTwice(host.button('Rematch'))
    await host.isAsked('Start a new field?')
    await host.press('Cancel')
    guest.line.mend()
    await guest.hears('to go')
    assert.deepEqual(await guest.board(), field)

    await guest.line.cut()
    for (let news; /to go/.test((news = await host.status()));) {
      await host.page.locator('[data-kind=hidden]').last().click()
      await host.page
        .getByRole('status')
        .filter({ hasNotText: news.split('.')[0] })
        .waitFor()
    }
    await host.hears('That was a mine. Player 2 is away')
    await host.tapTwice(host.button('Rematch'))
    await host.isAsked('Start a new field?')
  })

  test('a room that is closed offers a new one', async (t) => {
    const player = await visit(t, site, `#/room?id=${'a'.repeat(22)}`)
    await player.sees('No game here')
    await player.tapTwice(player.button('New room: Connect Four'))
    await player.hears('Send your friend the link')
    assert.equal((await player.board()).length, 42)

    // As if the server had dropped the room since this browser sat in it.
    const [id, gone] = [player.page.url().split('=')[1], 'b'.repeat(22)]
    await player.page.evaluate(
      (ids) => localStorage.setItem('gridplay.seats', localStorage.getItem('gridplay.seats').replace(...ids)),
      [id, gone],
    )
    await closeOnlyTab(player)
    const later = await player.openTab(`#/room?id=${gone}`)
    await later.press('Open a new room')
    await later.hears('Send your friend the link')
    assert.equal((await later.board()).length, 42)
  })
}
