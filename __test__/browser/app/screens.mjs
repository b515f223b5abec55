// Every screen, at three sizes, in both languages and themes. With SCREENSHOTS=folder, each is also saved there.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { seriousViolations } from '../../support/axe.mjs'
import { ignoreThree, openRecord, race, twoPlayers } from './in-a-row.mjs'
import { afterPoorGuess, afterWrongChord, importBoard, PUZZLE, startBoard } from './minesweeper.mjs'
import { invite, meet, newRoom } from './online.mjs'
import { LANDSCAPE, PHONE, visit } from './player.mjs'
import { playNamed } from './variants.mjs'

const SIZES = { phone: PHONE.viewport, landscape: LANDSCAPE.viewport, desktop: { width: 1280, height: 800 } }
/** axe-core takes its time, so it sees each language and theme once, and the narrow and the wide layout. */
const AUDITED = ['phone-zh-dark', 'desktop-en-light']
/** Names, formats, keys and a command, which Chinese leaves as they are. */
const NOT_TRANSLATED = /gridplay|Element UI|script|npm start.*|\b[A-Z3]{1,3}\b/g

/** Runs in the page: what a player would have to scroll for, or cannot read whole. */
function faultsOfLayout() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : []
  for (const part of document.querySelectorAll('header > :not(nav), .top > *, .gp-viewport, .news > *, .tools > *')) {
    if (!part.checkVisibility()) continue
    const { left, top, right, bottom } = part.getBoundingClientRect()
    const frame = part.parentElement.getBoundingClientRect()
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`off screen: ${part.innerText}`)
    if (top < frame.top - 4 || bottom > frame.bottom + 4) faults.push(`too tall for its place: ${part.innerText}`)
  }
  for (const label of document.querySelectorAll('.button, .side > span')) {
    if (label.scrollWidth > label.clientWidth + 1) faults.push(`cut off: ${label.innerText}`)
  }
  return faults
}

/** Runs in the page: all that a player reads or is read. */
function wordsOnPage() {
  const labels = [...document.querySelectorAll('[aria-label], [title]')].map((part) => part.ariaLabel ?? part.title)
  return [document.title, document.body.innerText, ...labels].join('\n')
}

async function faultsInLanguage(page, name, language) {
  const faults = []
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport)
    await page.evaluate(() => new Promise((drawn) => (scrollTo(0, 0), requestAnimationFrame(() => setTimeout(drawn)))))
    faults.push(...(await page.evaluate(faultsOfLayout)).map((fault) => `${size}-${language}: ${fault}`))
    for (const colorScheme of ['light', 'dark']) {
      const look = `${size}-${language}-${colorScheme}`
      await page.emulateMedia({ colorScheme })
      if (AUDITED.includes(look)) faults.push(...(await seriousViolations(page)).map((fault) => `${look}: ${fault}`))
      const { SCREENSHOTS } = process.env
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.${look}.png`), fullPage: true })
    }
  }
  const english = (await page.evaluate(wordsOnPage)).replace(NOT_TRANSLATED, '').match(/[a-z]{3,}/gi)
  return language === 'zh' && english ? [...faults, `not translated: ${english}`] : faults
}

/** Checks the screen that a player is on, or the dialog that `opener` brings up. */
async function inspect(t, { page }, name, opener) {
  const button = await opener?.elementHandle()
  const faults = []
  for (const language of ['zh', 'en']) {
    await page.locator('header [lang]').dispatchEvent('click')
    await page.setViewportSize(PHONE.viewport)
    await button?.dispatchEvent('click')
    faults.push(...(await faultsInLanguage(page, name, language)))
    if (button) await page.keyboard.press('Escape')
  }
  await t.test(name, () => assert.deepEqual(faults, []))
}

export function testScreens(site) {
  test('the screens of Minesweeper fit, are translated and pass axe-core', async (t) => {
    const player = await visit(t, site, '#/minesweeper?rows=16&cols=16&mines=40&seed=s927&row=8&col=8&noGuess=1')
    await player.press('Hint')
    await inspect(t, player, 'shared-hint')
    await player.press('Back to your own game')
    await startBoard(player, { Mines: 999 })
    await inspect(t, player, 'size-form')
    await inspect(t, player, 'board-file', player.button('Board file'))
    await importBoard(player, PUZZLE)
    await player.click([0, 0])
    await inspect(t, player, 'question', player.button('New'))
    await player.choose('Heat map')
    await inspect(t, player, 'heat-map')
    await player.press('Pause')
    await inspect(t, player, 'pause')
    await player.press('Resume')
    await player.click([2, 1])
    await inspect(t, player, 'mine-lost')
    await player.press('Review')
    await player.hears('proved a mine')
    await inspect(t, player, 'mine-review')
  })

  test('the screens of the in-a-row games fit, are translated and pass axe-core', async (t) => {
    const player = await twoPlayers(t, site, 'renju')
    await openRecord(player, '(;GM[4]SZ[15];B[fh];W[ee];B[gh];W[ig];B[hf];W[jj];B[hg];W[ej])')
    await player.choose('Coach')
    await player.page.locator('.gp-mark').first().waitFor()
    await inspect(t, player, 'renju-coach')
    const about = `PB[${'黑方'.repeat(30)}]BR[五段]PW[白方]EV[棋会]RE[B+R]GC[总评]C[${'请看下面的两种下法。'.repeat(9)}]`
    await openRecord(player, `(;GM[4]SZ[15]RU[Renju]${about}(;B[hh])(;B[aa]))(;GM[4])`)
    await player.tap(player.page.getByRole('button', { name: 'Game 1' }))
    await player.press('Abandon it')
    await inspect(t, player, 'record-browsed')
    await player.press('Done')
    await inspect(t, player, 'record-open')
    await inspect(t, player, 'record-games', player.button('Other games'))
    await player.press('Four in a row')
    await player.sees('Place a piece anywhere')
    await player.press('Set up a board')
    await player.click([4, 4], [4, 5])
    await inspect(t, player, 'set-up')
    await player.press('Your rules')
    await inspect(t, player, 'own-rules')
    await player.press('Tic-tac-toe')
    await player.sees('Three in a line win')
    await player.choose('Two players here')
    await player.click(...race(3))
    await inspect(t, player, 'tic-tac-toe-won')
    await player.press('Review')
    await player.hears('blunder')
    await inspect(t, player, 'duel-review')
  })

  test('the longest comments of reviews fit, are translated and pass axe-core', async (t) => {
    const duel = await twoPlayers(t, site, 'gomoku')
    await ignoreThree(duel)
    await duel.press('Review')
    await duel.press('Next mistake')
    await duel.hears('much longer')
    await inspect(t, duel, 'lost-review')

    const chord = await afterWrongChord(t, site)
    await chord.press('Review')
    await chord.hears('wrong flag')
    await inspect(t, chord, 'chord-review')

    const guess = await afterPoorGuess(t, site)
    await guess.press('Review')
    await guess.hears('poor guess')
    await inspect(t, guess, 'guess-review')
  })

  test('the screens of the variants fit, are translated and pass axe-core', async (t) => {
    const player = await twoPlayers(t, site, 'ultimate')
    await playNamed(player, 'd6 b8 e6 e8 f6 h8')
    await inspect(t, player, 'ultimate')
    const { host, guest } = await meet(t, site, { game: 'in-a-row', options: { preset: 'gomoku', opening: 'swap2' } })
    for (const [name, news] of [
      ['h8', 'white stone'],
      ['h9', 'black stone'],
      ['i9', 'White plays on'],
    ]) {
      await playNamed(host, name)
      await host.hears(news)
    }
    await guest.hears('Play on as White')
    await inspect(t, guest, 'swap2-choice')
    await guest.press('Take Black')
    await host.hears('You are White. Your move.')
  })

  test('the screens of online play and dead ends fit, are translated and pass axe-core', async (t) => {
    const { host, link } = await invite(t, site, 'minesweeper')
    await inspect(t, host, 'invitation')
    const second = await host.openTab(link)
    await second.sees('in this room already')
    await inspect(t, second, 'second-tab')
    await second.page.close()

    const duel = await meet(t, site, { game: 'in-a-row', options: 'connect-four', clock: { baseMs: 900_000 } })
    await duel.host.click([0, 3])
    await duel.host.press('Ask to undo')
    await duel.guest.hears('asks to take back')
    await inspect(t, duel.guest, 'undo-request')
    await duel.guest.click([0, 3])
    await duel.host.page.close()
    await duel.guest.sees('You can claim')
    await inspect(t, duel.guest, 'opponent-away')

    for (const [name, address, news] of [
      ['way-back', '#/gomoku', 'Your move'],
      ['quick-match', newRoom({ game: 'minesweeper' }).replace('new=', 'match='), 'Looking for someone'],
      ['open-rooms', '#/rooms', 'listed'],
      ['closed-room', '#/room?id=gone', 'has closed'],
      ['no-such-page', '#/chess', 'mistyped'],
    ]) {
      await host.page.goto(site.url + address)
      await host.hears(news)
      await inspect(t, host, name)
    }
    await host.page.setViewportSize(PHONE.viewport)
    await inspect(t, host, 'menu', host.button('Games'))
  })
}
