import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { backend, InARow, Minesweeper } from 'gridplay'
import * as wasm from 'gridplay/wasm'

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8')
const MINES = fixture('minesweeper-v1.json')
const FOUR = fixture('in-a-row-v1.json')

test('a version 1 save of Minesweeper opens whole', () => {
  const game = Minesweeper.load(MINES)
  assert.deepEqual(game.options, {
    rows: 4,
    cols: 5,
    mines: 3,
    firstClick: 'safe',
    flood: true,
    noGuess: false,
    win: 'open',
    flags: 'protect',
    record: false,
  })
  assert.deepEqual([game.seed, game.startCell], ['fixture', { row: 3, col: 0 }])
  assert.equal(game.exportBoard('text'), '*...*\n.....\n...*.\n.....')
  assert.equal(game.ascii(), 'FHHHH\n111HH\n001HH\n001HH')
  game.redo(2)
  assert.equal(game.ascii(), 'F101H\n1112H\n001FH\n001HH')
  assert.deepEqual([game.undo(4).ok, game.state.canUndo], [true, false])
})

test('a version 1 save of an in-a-row game opens whole', () => {
  const game = InARow.load(FOUR)
  const released = { rows: 6, cols: 7, winLength: 4, gravity: true, overline: 'ignored', firstPlayer: 1 }
  assert.deepEqual(game.options, { ...released, fouls: 'none', variant: 'standard', opening: 'free', record: false })
  assert.deepEqual([game.notation(), game.state.turn, game.state.score], ['445', 1, { wins: [2, 1], draws: 3 }])
  game.redo(2)
  assert.deepEqual([game.notation(), game.state.winner, game.state.endReason], ['4453', 1, 'resigned'])
})

test('version 2 saves and recordings open whole', () => {
  const { minesweeper, renju } = JSON.parse(fixture('saves-v2.json'))
  for (const [Game, { options, save, recording, state }] of [
    [Minesweeper, minesweeper],
    [InARow, renju],
  ]) {
    const game = Game.load(save)
    assert.deepEqual([game.state, game.save(), game.recording()], [state, save, recording])
    assert.equal(Game.verify(recording, options).status, state.status)
  }
})

test('a save from one build loads on the other', () => {
  for (const [Here, There, saved] of [
    [Minesweeper, wasm.Minesweeper, MINES],
    [InARow, wasm.InARow, FOUR],
  ]) {
    const there = There.load(Here.load(saved).save())
    assert.deepEqual(Here.load(there.save()).state, there.state)
    assert.deepEqual(JSON.parse(there.save()), { ...JSON.parse(saved), version: 2 })
  }
})

test('a save that an editor has touched still loads', () => {
  const touched = `\ufeff\r\n${JSON.stringify(JSON.parse(FOUR), null, '\t').replaceAll('\n', '\r\n')}\r\n`
  assert.equal(InARow.load(touched).notation(), '445')
})

test('a newer version is refused by name, whatever it holds', () => {
  const newer = '{"game":[7],"format":"gridplay","version":3}'
  assert.throws(() => InARow.load(newer), { code: 'INVALID_SAVE', message: /version 3.*update gridplay/ })
})

test('a save is checked as strictly as play', () => {
  const edited = (saved, edit) => {
    const save = JSON.parse(saved)
    return JSON.stringify({
      ...save,
      game: { ...save.game, ...edit, options: { ...save.game.options, ...edit.options } },
    })
  }
  for (const [Game, saved, message] of [
    [Minesweeper, FOUR, /in-a-row.*minesweeper/],
    [Minesweeper, MINES.slice(0, 90), /EOF/],
    [Minesweeper, MINES.replace('gridplay', 'other'), /format must be "gridplay"/],
    [Minesweeper, edited(MINES, { steps: 'f0 r0' }), /step 2: FLAGGED/],
    [Minesweeper, edited(MINES, { steps: 'r0 r1' }), /step 2: GAME_OVER/],
    [Minesweeper, edited(MINES, { steps: 'r20' }), /from 0 to 19, got 20/],
    [Minesweeper, edited(MINES, { steps: 'é1' }), /expected r, f or c/],
    [Minesweeper, edited(MINES, { undone: 5 }), /undone is 5/],
    [Minesweeper, edited(MINES, { start: 0 }), /a mine where firstClick allows none/],
    [Minesweeper, edited(MINES, { layout: '80000' }), /has 1 mines, and the options 3/],
    [Minesweeper, edited(MINES, { layout: '8' }), /5 hexadecimal digits/],
    [Minesweeper, edited(MINES, { layout: null, start: null }), /no layout/],
    [Minesweeper, edited(MINES, { seed: null }), /do not fit/],
    [Minesweeper, edited(MINES, { options: { rows: 1e6, cols: 1e6 } }), /at most 4194304/],
    [InARow, edited(FOUR, { steps: 'p0' }), /step 1: FLOATING/],
    [InARow, edited(FOUR, { steps: 'x1 p35' }), /step 2: GAME_OVER/],
    [InARow, edited(FOUR, { steps: 'd0', undone: 0 }), /step 1: .*from version 2, d0/],
    [InARow, edited(InARow.load(FOUR).save(), { steps: 'd1', undone: 0 }), /step 1: expected/],
    [InARow, edited(FOUR, { starter: 3 }), /starter must be 1 or 2/],
    [InARow, edited(FOUR, { score: { wins: [-1, 0], draws: 0 } }), /-1/],
    [InARow, edited(FOUR, { extra: 1 }), /unknown field `extra`/],
  ]) {
    assert.throws(() => Game.load(saved), { code: 'INVALID_SAVE', message })
  }
})

test('a save loads when it has already been parsed', () => {
  for (const [Game, saved] of [
    [Minesweeper, MINES],
    [InARow, FOUR],
  ]) {
    assert.deepEqual(Game.load(JSON.parse(saved)).save(), Game.load(saved).save())
    assert.throws(() => Game.load(Game.load(saved).state), { code: 'INVALID_SAVE' })
  }
})

test('a text with millions of values is refused, on wasm before it is parsed', () => {
  const text = `{"format":"gridplay","version":2,"game":[${'[],'.repeat(2 ** 21)}[]]}`
  assert.throws(() => InARow.load(text), {
    code: 'INVALID_SAVE',
    message: backend() === 'wasm' ? /over 1048576 values/ : /column/,
  })
})
