import assert from 'node:assert/strict'
import { test } from 'node:test'
import { race } from './in-a-row.mjs'
import { PHONE, visit } from './player.mjs'

export const newRoom = (room) => `#/room?${new URLSearchParams({ new: JSON.stringify(room) })}`

/** Opens a room from a game's page, or as described. */
export async function invite(t, site, game, options) {
  const host = await visit(t, site, typeof game === 'string' ? `#/${game}` : newRoom(game), options)
  if (typeof game === 'string') await host.tapTwice(host.button('Play a friend'))
  await host.hears('Send your friend the link')
  return { host, link: await host.page.getByLabel('Link to this room').inputValue() }
}

export async function meet(t, site, game, options) {
  const { host, link } = await invite(t, site, game, options)
  const guest = await visit(t, site, link, options)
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
    assert.equal(await guest.page.locator('.gp-lines').count(), 1)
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
    await host.hears('Your request to undo was refused')
    await host.press('Ask to undo')
    await guest.hears('X asks to take back a move')
    await guest.press('Allow')
    await host.hears('Your request to undo was allowed. Your move.')
    await host.click([1, 1])

    const spectator = await visit(t, site, link)
    await spectator.hears('X played b2')
    await spectator.click([0, 0])
    await spectator.page.locator('.gp-news', { hasText: 'You are watching' }).waitFor()

    await host.page.reload()
    await host.sees('X (you)')
    await host.press('Resign')
    await host.press('Resign now')
    await guest.hears('X resigned. You win!')
    await host.hears('You resigned. O wins!')
    await spectator.hears('X resigned. O wins!')
    await guest.press('Rematch')
    await spectator.hears('O asks for a rematch')
    assert.deepEqual(await spectator.page.locator('.table button').allInnerTexts(), ['Review'])
    await host.press('Decline')
    await guest.hears('was declined')
    await guest.press('Rematch')
    await host.hears('O asks for a rematch')
    await host.press('Accept')
    await guest.hears('Your move')
    assert.deepEqual(await guest.page.locator('.side').allTextContents(), ['X0', 'You1'])

    await guest.page.goto('about:blank')
    await spectator.hears('O is away')
    await host.press('Give up my seat')
    await host.press('Give it up')
    await spectator.press('Take the seat')
    await spectator.sees('X (you)')
    await spectator.page.reload()
    await spectator.sees('X (you)')
  })

  test('a request to undo can be withdrawn, and one that a move answers is said to have lapsed', async (t) => {
    const { host, guest } = await meet(t, site, 'tic-tac-toe')
    await host.click([0, 0])
    await host.press('Ask to undo')
    await host.tapTwice(host.button('Withdraw'))
    await host.hears('X played a3. O to move.')
    await host.press('Ask to undo')
    await guest.hears('asks to take back')
    await guest.click([1, 1])
    await host.hears('has lapsed')
  })

  test('two pages share a minefield to its end', async (t) => {
    const { host, guest } = await meet(t, site, 'minesweeper')
    await host.click([4, 4])
    await guest.hears(/to go|You win/)
    const hidden = guest.page.locator('[data-kind=hidden]')
    const status = guest.page.getByRole('status')
    for (let news; /to go/.test((news = await status.textContent()));) {
      await hidden.first().click()
      await status.filter({ hasNotText: news }).waitFor()
    }
    await host.hears(await status.textContent())
    assert.deepEqual(await host.board(), await guest.board())
  })

  test('a team-mate’s flag survives a flag at the same moment, and a win counts at once', async (t) => {
    const field = { game: 'minesweeper', options: { rows: 9, cols: 9, mines: 30 } }
    const { host, guest } = await meet(t, site, field)
    await host.click([4, 4])
    await guest.hears('to go')
    const name = await guest.page.locator('[data-kind=hidden]').first().getAttribute('aria-label')
    const tile = ({ page }) => page.getByLabel(name.replace('hidden', ''))
    for (const player of [host, guest]) await tile(player).focus()
    await Promise.all([host, guest].map(({ page }) => page.keyboard.press('f')))
    await host.waitsAWhile()
    for (const player of [host, guest]) assert.match(await tile(player).getAttribute('aria-label'), /^flagged/)
    await tile(guest).press('f')
    await host.page.getByLabel(name).waitFor()

    const easy = await meet(t, site, { game: 'minesweeper', options: { rows: 4, cols: 4, mines: 7 } })
    const spectator = await visit(t, site, easy.link)
    await easy.host.click([1, 1])
    await easy.guest.hears('You win!')
    await easy.guest.sees('1 won, 0 lost')
    await spectator.hears('The team cleared the field')
    await spectator.press('Review')
    await spectator.hears('Click 1, row 2, column 2')
  })

  test('on a phone, Allow tapped twice only allows, nothing moves, and Resign and leaving ask first', async (t) => {
    const { host, guest } = await meet(t, site, 'tic-tac-toe', PHONE)
    const places = () => Promise.all([guest.button('Resign').boundingBox(), guest.cell(0, 0).boundingBox()])
    await host.click([0, 0])
    await guest.hears('Your move')
    const before = await places()
    await host.press('Ask to undo')
    await guest.hears('asks to take back')
    assert.deepEqual(await places(), before)
    await guest.tapTwice(guest.button('Allow'))
    await host.hears('Your move')
    for (const [name, question] of Object.entries({ Resign: 'Resign?', 'Give up my seat': 'Give up your seat?' })) {
      await guest.tapTwice(guest.button(name))
      await guest.isAsked(question)
      await guest.tapTwice(guest.button('Cancel'))
    }
    await host.waitsAWhile()
    assert.equal(await host.status(), 'Your request to undo was allowed. Your move.')
  })

  test('clocks start once both have moved, and the side whose time runs out loses', async (t) => {
    const { host, guest } = await meet(t, site, { game: 'in-a-row', options: 'connect-four', clock: { baseMs: 3000 } })
    const clock = (side) => guest.page.getByRole('timer', { name: side })
    await host.click([0, 0])
    await guest.hears('Your move')
    await host.sees(/You can call the game off in \d+ s/)
    await host.press('Offer draw')
    await guest.hears('offers a draw')
    await guest.sees(/Move within \d+ s/)
    await host.press('Withdraw')
    await guest.hears('Your move')
    await guest.sees(/Move within \d+ s/)
    await host.hears('Red played')
    assert.equal(await host.status(), 'Red played column 1. Yellow to move.')
    await guest.waitsAWhile()
    assert.equal(await clock('Yellow').innerText(), '0:03')
    await guest.click([0, 1])
    await clock('Red').filter({ hasNotText: '0:03' }).waitFor()
    await guest.hears('Red ran out of time. You win!')
    assert.deepEqual([await clock('Red').innerText(), await clock('Yellow').innerText()], ['0:00', '0:03'])
  })

  test('a game can be claimed after a countdown while the opponent is away, and at once when they have left', async (t) => {
    const { host, guest, link } = await meet(t, site, 'tic-tac-toe')
    await host.click([0, 0])
    await guest.hears('Your move')
    await guest.click([1, 1])
    await host.hears('Your move')
    await guest.page.goto('about:blank')
    await host.sees(/You can claim the game in 5\d s/)
    await guest.page.goto(link)
    await guest.press('Give up my seat')
    await guest.press('Give it up')
    await host.tapTwice(host.button('Claim the game'))
    await host.hears('O abandoned the game. You win!')
    await host.press('Review')
    await host.hears('Move 2: O played b2')
  })

  test('a request does not hide that its player has gone, and a claim with no result says so, once', async (t) => {
    const { host, guest } = await meet(t, site, 'tic-tac-toe')
    await host.click([0, 0])
    await host.press('Offer draw')
    await guest.hears('X offers a draw.')
    await guest.click([0, 0])
    await guest.hears('That place is taken')
    assert.equal(await guest.status(), 'X offers a draw.')
    await guest.page.goto('about:blank')
    await host.hears('You offered a draw. O is away.')
    await guest.page.goBack()
    await guest.press('Give up my seat')
    await guest.press('Give it up')
    await host.hears('Your opponent has gone')
    await host.button('Call it off').evaluate((button) => (button.click(), button.click()))
    await host.waitsAWhile()
    assert.match(await host.status(), /Called off, with no result/)
  })

  test('a draw is agreed, one rematch follows a double tap, and its opener has the black stones', async (t) => {
    const { host, guest } = await meet(t, site, 'gomoku')
    await host.click([7, 7])
    await guest.hears('Your move')
    await guest.press('Offer draw')
    await host.press('Accept')
    await guest.hears('both sides agreed')
    await guest.press('Rematch')
    await host.hears('asks for a rematch')
    await host.button('Rematch').evaluate((button) => (button.click(), button.click()))
    await host.waitsAWhile()
    assert.deepEqual([await host.status(), await guest.status()], ['Black to move.', 'Your move.'])
    await guest.click([7, 7])
    await host.hears('Black played h8. Your move.')
  })

  test('a computer takes a free seat, or the place of a stranger who does not come', async (t) => {
    const { host } = await invite(t, site, 'connect-four')
    const seeker = await visit(t, site, '#/four-in-a-row')
    await seeker.press('Quick match')
    await seeker.hears('Looking for someone')
    for (const player of [host, seeker]) {
      await player.choose('Novice')
      await player.press('Play the computer')
      await player.sees('computer, Novice')
      await player.press('Offer draw')
      await player.hears('was declined')
      await player.click([0, 0])
      await player.hears(/Yellow played .* Your move/)
      assert.deepEqual(await player.page.locator('.side').allTextContents(), ['You0', 'Computer0'])
    }
  })

  test('a listed room can be found, joined and then watched', async (t) => {
    const [host, guest] = [await visit(t, site, '#/tic-tac-toe'), await visit(t, site, '')]
    await guest.press('Open rooms')
    await guest.hears('No room is listed')
    await host.choose('List my room')
    await host.press('Play a friend')
    await guest.press('Tic-tac-toe, no clock Join')
    await guest.sees('O (you)')
    const spectator = await visit(t, site, '#/rooms')
    await spectator.press('Tic-tac-toe, no clock Watch')
    await spectator.sees('You are watching')
  })

  test('quick match says when the server is out of reach, and looks again when it is back', async (t) => {
    const player = await visit(t, site, '#/custom', { hasLine: true })
    await player.press('Quick match')
    await player.hears('Looking for someone')
    await player.waitsAWhile()
    await player.line.cut()
    await player.hears('cannot be reached')
    player.line.mend()
    await player.hears('Looking for someone')
  })

  test('a friend who gives up the seat, and comes back in a new tab, keeps the score', async (t) => {
    const { host, guest, link } = await meet(t, site, 'tic-tac-toe')
    await host.press('Resign')
    await host.press('Resign now')
    await guest.press('Give up my seat')
    await guest.press('Give it up')
    await guest.page.waitForURL(/#\/$/)
    const back = await guest.openTab(link)
    await back.hears('X resigned. You win!')
    assert.deepEqual(await back.page.locator('.side').allTextContents(), ['X0', 'You1'])
  })

  test('quick match pairs those who want the same game and clock, and not one who has walked away', async (t) => {
    async function seek(clock) {
      const player = await visit(t, site, '#/renju')
      await player.choose(clock)
      await player.tapTwice(player.button('Quick match'))
      return player
    }
    const quitter = await seek(/^5 min/)
    await quitter.hears('Looking for someone to play: Renju, 5 min + 3 s a move')
    await quitter.sees('the same game and the same clock')
    await quitter.press('Back to Renju')
    await quitter.page.getByRole('heading', { name: 'Renju' }).waitFor()
    const [other, first] = [await seek('No clock'), await seek('15 min')]
    const second = await seek('15 min')
    await Promise.all([first.sees('15:00'), second.sees('15:00')])
    assert.equal(await first.page.title(), 'Renju online · gridplay')
    assert.equal(first.page.url(), second.page.url())
    const late = await seek(/^5 min/)
    await late.waitsAWhile()
    for (const player of [other, late]) assert.match(await player.status(), /Looking for someone/)
  })
}
