// The cases of AlphaGomoku's `test/game/test_caro.cpp`. Its CARO5 ignores overlines, and in its CARO6 they win.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { InARow } from 'gridplay'

const CASE = /getOutcome\(GameRules::CARO([56]), board, Move\("X([a-o])(\d+)"\)\), GameOutcome::(\w+)/g

export function checkCaro(file) {
  let count = 0
  for (const test of readFileSync(file, 'utf8').split('TEST(').slice(1)) {
    const cells = [...test.matchAll(/" ([_XO! ]+)\\n"/g)].map(([, row]) =>
      row
        .split(' ')
        .map((sign) => ' XO'.indexOf(sign))
        .map((piece) => Math.max(piece, 0)),
    )
    for (const [text, longest, col, row, outcome] of test.matchAll(CASE)) {
      const game = InARow.fromBoard({ preset: 'caro', overline: longest === '5' ? 'ignored' : 'wins' }, cells, {
        turn: 1,
      })
      assert.equal(game.play(Number(row), parseInt(col, 36) - 10).ok, true, text)
      assert.equal(game.state.winner, outcome === 'CROSS_WIN' ? 1 : null, text)
      count++
    }
  }
  assert.ok(count > 0, `${file} has no cases`)
  console.log(`\nAll ${count} of AlphaGomoku's caro cases agree.`)
}
