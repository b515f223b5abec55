// Known wins, within the default work. How long they take is for bench/wins.mjs.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { needs } from '../support/shared-data.mjs'
import { evaluatedOutcome, knownWins, WIN_FILES } from '../support/wins.mjs'

const once = { skip: process.env.GRIDPLAY_BACKEND === 'wasm' ? 'runs with the native suite' : needs(...WIN_FILES).skip }

test('every win by fours is proven, however long', needs(...WIN_FILES), async () => {
  const outcomes = await Promise.all(knownWins(InARow).fours.map((game) => evaluatedOutcome(game)))
  assert.deepEqual(outcomes, Array(71).fill('win'))
})

test('level 5 keeps to a win by fours that takes a long search', once, async () => {
  const game = knownWins(InARow).fours[53]
  const { move } = await game.solve()
  assert.deepEqual(await game.bestMove({ seed: 1 }), move)
})

test('every composed win is solved', once, async () => {
  const solutions = await Promise.all(knownWins(InARow).composed.map((game) => game.solve()))
  assert.deepEqual(
    solutions.map(({ outcome }) => outcome),
    Array(15).fill('win'),
  )
})

test('95% of the wins that come up in play are proven, and none is taken for a loss or a draw', once, async () => {
  const outcomes = await Promise.all(knownWins(InARow).inPlay.map((game) => evaluatedOutcome(game)))
  const others = outcomes.filter((outcome) => outcome !== 'win')
  assert.ok(others.length <= 0.05 * outcomes.length && others.every((it) => it === 'unknown'), String(others))
})
