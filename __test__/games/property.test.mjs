// One harness plays both games at random, beside their oracles.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { isDeepStrictEqual } from 'node:util'
import { InARow, Minesweeper } from 'gridplay'
import { random } from '../support/random.mjs'
import { inARowOracle, minesweeperOracle } from './oracles.mjs'

const subjects = {
  Minesweeper({ below, pick }) {
    const [rows, cols] = [1 + below(7), 1 + below(7)]
    const mines = below(pick([rows * cols, Math.ceil((rows * cols) / 5)]))
    const firstClick = pick(['any', 'safe', 'opening'])
    const rules = {
      flood: below(4) > 0,
      win: pick(['open', 'open-and-flag']),
      flags: pick(['protect', 'soft', 'mark']),
    }
    const game = new Minesweeper({ rows, cols, mines, firstClick, ...rules, seed: below(1e6) })
    let layout
    const oracle = (current) => minesweeperOracle(game.options, () => (layout ??= current().layout()))
    function choose() {
      const [row, col] = [below(rows), below(cols)]
      // Mostly careful play, or few games would reach a chord or a win.
      if (layout?.[row * cols + col] === -1 && below(8) > 0) return ['toggleFlag', row, col]
      if (below(6) === 0) return ['setMark', row, col, pick(['none', 'flag', 'question'])]
      return [pick(['reveal', 'reveal', 'chord', 'chord', 'toggleFlag', 'cycleMark', 'flagChord']), row, col]
    }
    return { game, oracle, choose }
  },
  InARow({ below, pick }) {
    const [rows, cols, gravity] = [1 + below(6), 1 + below(6), below(2) === 0]
    const rules = { winLength: 1 + below(Math.max(rows, cols)), overline: pick(['wins', 'ignored']) }
    const game = new InARow({ rows, cols, gravity, ...rules, firstPlayer: pick([1, 2]) })
    function choose() {
      if (below(60) === 0) return pick([['resign', 1], ['resign', 2], ['agreeDraw']])
      return gravity && below(3) > 0 ? ['drop', below(cols)] : ['play', below(rows), below(cols)]
    }
    return { game, oracle: () => inARowOracle(game.options), choose }
  },
}

/** Plays one game, and notes each status and refusal that it met. */
function playAtRandom(subject, seed, met) {
  const dice = random(seed)
  const { choose, ...setUp } = subject(dice)
  let { game } = setUp
  const oracle = setUp.oracle(() => game)
  const timeline = [oracle.start]
  let now = 0

  function expectation(method, args) {
    if (method === 'undo') return args[0] > now ? 'NOTHING_TO_UNDO' : void (now -= args[0])
    if (method === 'redo') return now + args[0] >= timeline.length ? 'NOTHING_TO_REDO' : void (now += args[0])
    const next = oracle.move(timeline[now], method, ...args)
    if (typeof next === 'string') return next
    if (next !== timeline[now]) timeline.splice(++now, Infinity, next)
  }

  for (let step = 0; step < 70; step++) {
    const [method, ...args] = dice.below(7) === 0 ? [dice.pick(['undo', 'redo']), 1 + dice.below(4)] : choose()
    const where = `seed ${seed}, step ${step}: ${method}(${args})`
    const [before, saved] = [game.state, game.save()]
    const result = game[method](...args)
    const refusal = expectation(method, args)
    const { state } = game
    met.add(refusal ?? state.status)

    // Equality with the oracle also shows that the state holds nothing more, such as a hidden mine or the seed.
    const expected = {
      ...oracle.visible(timeline[now]),
      paused: false,
      canUndo: now > 0,
      canRedo: now < timeline.length - 1,
    }
    if (game instanceof Minesweeper) expected.startCell = game.startCell
    assert.deepEqual(state, expected, where)
    if (refusal) {
      assert.deepEqual(result, { ok: false, code: refusal }, where)
      assert.ok(state === before && game.save() === saved, where)
    } else {
      const was = before.cells.flat()
      const changed = state.cells.flat().flatMap((cell, index) => (cell === was[index] ? [] : [index]))
      assert.deepEqual(result, { ok: true, changed }, where)
      const shared = (row, index) => (row === before.cells[index]) === isDeepStrictEqual(row, before.cells[index])
      assert.ok(state.cells.every(shared), where)
    }
    if (dice.below(10) === 0) {
      const copy = dice.below(2) === 0 ? game.clone() : game.constructor.load(game.save())
      assert.equal(copy.save(), game.save(), where)
      game.dispose()
      game = copy
    }
  }
}

const endings = {
  Minesweeper: 'CANNOT_CHORD FLAGGED GAME_OVER NOTHING_TO_REDO NOTHING_TO_UNDO REVEALED lost playing ready won',
  InARow: 'COLUMN_FULL FLOATING GAME_OVER NOTHING_TO_REDO NOTHING_TO_UNDO OCCUPIED draw playing won',
}

for (const [name, subject] of Object.entries(subjects)) {
  test(`${name} agrees with its oracle through moves, undo, redo, clones and saves`, () => {
    const met = new Set()
    for (let seed = 0; seed < 200; seed++) playAtRandom(subject, seed, met)
    assert.equal([...met].sort().join(' '), endings[name])
  })
}
