import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { openRecord, pieces, race, twoPlayers } from './in-a-row.mjs'
import { PHONE, visit } from './player.mjs'

const MARKUP = '<img src=x onerror=alert(1)>'
const STUDY = `(;GM[4]CA[UTF-8]SZ[15]PB[Ann]PW[${MARKUP}]EV[Club night]XY[kept];B[hh]C[Centre ${MARKUP}](;W[ig];B[ii])(;W[aa]C[Too far];B[bb])(;W[hh]C[Taken]))`

async function pick(player, buffer) {
  await player.press('Game file')
  await player.page.locator('[type=file]').setInputFiles({ name: 'game.sgf', mimeType: 'text/plain', buffer })
}

async function saved(player, format) {
  await player.press('Game file')
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.press(`Save as ${format}`)])
  assert.equal(download.suggestedFilename(), `gomoku.${format.toLowerCase()}`)
  await player.press('Close')
  return readFileSync(await download.path(), 'utf8')
}

export function testRecords(site) {
  test('a game goes out as SGF and as PSQ, and comes back in', async (t) => {
    const [player, reader] = [await twoPlayers(t, site, 'gomoku'), await twoPlayers(t, site, 'gomoku')]
    await player.click(...race(5))
    for (const format of ['SGF', 'PSQ']) {
      await pick(reader, Buffer.from(await saved(player, format)))
      await reader.hears('Black wins!')
      assert.deepEqual(await reader.board(), await player.board())
      await reader.press('Next round')
    }
  })

  test("a file's players, comments and variations show as text, and outlast a reload", async (t) => {
    const player = await visit(t, site, '#/gomoku', PHONE)
    await openRecord(player, STUDY)
    await player.hears('The start.')
    await player.sees('Club night')
    await player.press('Forward')
    await player.hears('Move 1: Black, h8. 3 ways on.')
    await player.sees(`Centre ${MARKUP}`)
    await player.press('3: h8')
    await player.hears('cannot show this variation')
    await player.sees('Taken')
    await player.press('Back')
    await player.tap(player.cell(0, 0))
    await player.page.reload()
    await player.hears('Move 2: White, a15. In a variation.')
    await player.sees('Too far')
    assert.deepEqual([await pieces(player), await player.page.locator('main img').count()], [2, 0])
    assert.deepEqual(await player.page.locator('.players bdi:first-child').allTextContents(), ['Ann', MARKUP])
    await player.page.goBack()
    await player.hears('Your move')
    assert.equal((await saved(player, 'SGF')).replaceAll('\n', ''), STUDY)
  })

  test('play goes on from a variation, and is saved with all that the file held, after a reload too', async (t) => {
    const player = await twoPlayers(t, site, 'gomoku')
    await openRecord(player, STUDY)
    await player.hears('The start.')
    await player.page.keyboard.press('ArrowRight')
    await player.press('2: a15')
    await player.press('Play on')
    await player.hears('Black to move')
    await player.sees('Too far')
    await player.click([14, 14])
    await player.page.reload()
    await player.sees('Club night')
    const moved = STUDY.replace(
      '(;W[ig];B[ii])(;W[aa]C[Too far];B[bb])',
      '(;W[aa]C[Too far](;B[oo])(;B[bb]))(;W[ig];B[ii])',
    )
    assert.equal((await saved(player, 'SGF')).replaceAll('\n', ''), moved)
    await player.press('Step through the file')
    await player.press('Play on')
    await player.isAsked('Drop your own moves?')
    await player.press('Drop them')
    await player.click([0, 0])
    await player.press('Start over')
    await player.press('Close it')
    assert.doesNotMatch(await saved(player, 'SGF'), /Ann/)
  })

  test('the games of a collection are named by their players, and all are saved', async (t) => {
    const player = await twoPlayers(t, site, 'gomoku')
    await pick(player, Buffer.from('(;CA[Shift_JIS]GM[4]PB[\x94\\]PW[Bob];B[hh])(;GM[4]SZ[19];B[aa];W[ss])', 'latin1'))
    await player.press('Game 2: 2 moves')
    await player.hears('White played s1')
    await player.click([1, 1])
    await player.page.reload()
    await player.press('Other games')
    await player.press('Game 1: 能 – Bob, 1 move')
    await player.hears('White to move')
    assert.match(await saved(player, 'SGF'), /PB\[能\][^]*SZ\[19\][^]*B\[bb\]/)
    await player.press('Other games')
    await player.press('Game 2: 2 moves')
    await player.hears('Black played b18')
    await pick(player, Buffer.from('(;GM[4]PB[Ren\xe9])', 'latin1'))
    await player.press('windows-1252')
    await player.press('Close it')
    await player.sees('René')
  })

  test("a problem's comment shows, though its set-up has a node of its own", async (t) => {
    const player = await twoPlayers(t, site, 'gomoku', PHONE)
    await openRecord(player, '(;GM[4]C[Lesson one];AB[hh][ii]AW[aa][bb]PL[B]C[Black to win];B[jj]C[Well found])')
    await player.press('Play on')
    await player.hears('Black to move')
    await player.sees('Lesson one')
    await player.sees('Black to win')
    assert.doesNotMatch(await player.page.locator('main').textContent(), /Well found/)
  })

  test('a game whose file does not fit into storage is never joined to the file before it', async (t) => {
    const player = await twoPlayers(t, site, 'gomoku')
    await pick(player, Buffer.from('(;GM[4]PB[Ann];B[hh])'))
    await player.sees('Ann')
    await player.page.evaluate(() => {
      try {
        for (let at = 0; ; at++) localStorage.setItem(`filler-${at}`, 'x'.repeat(10_000))
      } catch {
        localStorage.removeItem('filler-0')
      }
    })
    await pick(player, Buffer.from(`(;GM[4]PB[Cyril]XY[${'x'.repeat(50_000)}];B[aa];W[bb])`))
    await player.press('Abandon it')
    await player.sees('Cyril')
    await player.page.reload()
    await player.hears('Black to move')
    assert.match(await saved(player, 'SGF'), /^(?![^]*Ann)[^]*;B\[aa\]\n;W\[bb\]/)
  })

  test('a PSQ file comes back with its names and times', async (t) => {
    const text = 'Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\none.zip\ntwo.zip\n-1\n1,Renju\n'
    const player = await twoPlayers(t, site, 'gomoku', PHONE)
    await pick(player, Buffer.from(text))
    await player.sees('two.zip')
    await player.page.waitForFunction(() => scrollY === 0)
    await player.page.reload()
    assert.equal(await saved(player, 'PSQ'), text)
  })
}
