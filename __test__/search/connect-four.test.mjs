import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { readPositions, setFile } from '../support/connect-four-sets.mjs'
import { needs } from '../support/shared-data.mjs'

// `npm run bench -- connect-four --all` checks every position of every set.
const SAMPLES = { L3_R1: 200, L2_R1: 200, L2_R2: 100, L1_R1: 200, L1_R2: 10, L1_R3: 2 }

for (const [set, count] of Object.entries(SAMPLES)) {
  test(`solve gives the published outcome and plies for a sample of ${set}`, needs(setFile(set)), async () => {
    const positions = readPositions(set).slice(0, count)
    assert.equal(positions.length, count)
    for (const { moves, ...expected } of positions) {
      const { outcome, plies } = await InARow.fromMoves('connect-four', moves).solve({ timeMs: Infinity })
      assert.deepEqual({ outcome, plies }, expected, moves)
    }
  })
}

test('the opening book agrees with every published position that it holds', needs(setFile('L1_R3')), async () => {
  const early = readPositions('L1_R3').filter(({ moves }) => moves.length <= 4)
  assert.ok(early.length > 100)
  for (const { moves, ...expected } of early) {
    const { outcome, plies } = await InARow.fromMoves('connect-four', moves).solve()
    assert.deepEqual({ outcome, plies }, expected, moves)
  }
})

test(
  'with no time, the book gives the published outcome at five to eight pieces',
  needs(setFile('L1_R3')),
  async () => {
    const published = ['L1_R1', 'L1_R2', 'L1_R3'].flatMap((set) => readPositions(set))
    const early = published.filter(({ moves }) => moves.length >= 5 && moves.length <= 8)
    assert.ok(early.length > 400)
    const opposite = { win: 'loss', draw: 'draw', loss: 'win' }
    for (const { moves, outcome } of early) {
      const verdicts = await InARow.fromMoves('connect-four', moves.slice(0, -1)).analyze({ timeMs: 0 })
      const played = verdicts.find(({ move }) => move.col + 1 === Number(moves.at(-1)))
      assert.equal(played.outcome, opposite[outcome], moves)
    }
  },
)

test('the first player wins in 41 plies, and only from the centre', async () => {
  const game = new InARow('connect-four')
  assert.deepEqual(await game.solve(), { outcome: 'win', plies: 41, move: { row: 5, col: 3 } })
  assert.deepEqual(await game.bestMove(), { row: 5, col: 3 })
  const outcomes = (await game.analyze()).map(({ outcome }) => outcome)
  assert.deepEqual(outcomes, ['loss', 'loss', 'draw', 'win', 'draw', 'loss', 'loss'])
})
