// Evaluations and reviews. Whether the estimates are calibrated is for bench/judging.mjs.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { InARow as WasmInARow } from 'gridplay/wasm'
import { random } from '../support/random.mjs'
import { runScript } from '../support/script.mjs'
import { randomEndings } from './random-set-ups.mjs'
import { minimax, play } from './referee.mjs'

const POINTS = { win: 1, draw: 0.5, loss: 0 }
/** No search can finish any position of this game. */
const QUIET = 'h8 h9 i9 g7 j10 k11'

const nameIn = (game) => (move) => game.cellName(move.row, move.col)
const merit = ({ outcome, plies }) => (POINTS[outcome] - 0.5) * (1000 - plies)

/** Evaluates without a limit, until it is this deep. */
async function reportsUntil(depth, game, lines) {
  const [controller, reports] = [new AbortController(), []]
  const onProgress = (report) => reports.push(report) && report.depth >= depth && controller.abort('deep enough')
  const search = game.evaluate({ lines, timeMs: Infinity, signal: controller.signal, onProgress })
  await assert.rejects(search, (reason) => reason === 'deep enough')
  return reports
}

test('a quiet position gets a score and ranked moves with legal lines, alike on both builds', async () => {
  const game = InARow.fromMoves('gomoku', 'd4 e5 e4')
  const reports = await reportsUntil(5, game, 3)
  assert.deepEqual(await reportsUntil(5, WasmInARow.load(game.save()), 3), reports)
  assert.deepEqual([...new Set(reports.map(({ depth }) => depth))], [1, 2, 3, 4, 5])
  const { expectedScore, outcome, plies, candidates } = reports.at(-1)
  const scores = candidates.map((candidate) => candidate.expectedScore)
  assert.deepEqual([outcome, plies, scores.length, scores[0]], ['unknown', null, 3, expectedScore])
  assert.ok(0.5 > scores[0] && scores[0] >= scores[1] && scores[1] >= scores[2] && scores[2] > 0.1, String(scores))
  for (const { move, line } of candidates) {
    const sequel = game.clone()
    assert.deepEqual(line[0], move)
    assert.ok(line.length > 2 && line.every(({ row, col }) => sequel.play(row, col).ok))
  }
})

test('a wasted move shows in the score, and an empty board is opened in the middle', async () => {
  const after = async (moves, lines) => (await reportsUntil(4, InARow.fromMoves('gomoku', moves), lines)).at(-1)
  const [answered, ignored, empty] = [await after('c3 d4'), await after('c3 o15'), await after('', 5)]
  assert.ok(ignored.expectedScore > answered.expectedScore + 0.15)
  assert.deepEqual(empty.candidates[0].move, { row: 7, col: 7 })
})

test('a bar is not first shown the glance, which in a sharp position favours the side that is lost', async () => {
  const game = InARow.fromMoves('gomoku', 'h8 i9 g9 i7 h10 f8 i8 h9 a1 j9 k9 f7 g8 g7 h7 h6 e9 i5')
  const [{ depth, expectedScore }] = await reportsUntil(1, game, 3)
  assert.deepEqual([depth, expectedScore < 0.5], [1, true])
})

test('a move that ignores an open three is shown to lose, and ranks below a block that loses later', async () => {
  const game = InARow.fromMoves('gomoku', 'h8 h9 i8 i9 j8')
  const { candidates } = await game.evaluate({ lines: 3 })
  assert.deepEqual(
    candidates.slice(0, 2).map(({ move }) => nameIn(game)(move)),
    ['k8', 'g8'],
  )
  assert.deepEqual(
    candidates.map(({ outcome }) => outcome),
    ['unknown', 'loss', 'loss'],
  )
  assert.equal(candidates[2].plies, 4)
})

test('proven evaluations are those of minimax, and end with their last report', async () => {
  for (const { rules, game, position } of randomEndings(random(2), 60)) {
    const [{ solve, solveMove }, where] = [minimax(rules), `${JSON.stringify(rules)}\n${game.ascii()}`]
    let last
    const evaluation = await game.evaluate({ lines: Infinity, onProgress: (report) => (last = report) })
    const { expectedScore, outcome, plies, candidates } = evaluation
    assert.deepEqual([{ outcome, plies }, expectedScore, last], [solve(position), POINTS[outcome], evaluation], where)
    const fair = game.legalMoves().filter((move) => play(rules, position, move).end?.endReason !== 'foul')
    const merits = fair.map((move) => merit(solveMove(position, move))).sort((a, b) => b - a)
    assert.deepEqual(candidates.map(merit), merits, where)
    for (const { move, line: _, ...verdict } of candidates) {
      assert.deepEqual(verdict, { ...solveMove(position, move), expectedScore: POINTS[verdict.outcome] }, where)
    }
  }
})

test('a finished round has a sure score and no candidates, and one with no moves an empty review', async () => {
  const game = new InARow('gomoku')
  game.forfeit(2, 'timeout')
  assert.deepEqual(await game.evaluate(), { expectedScore: 1, outcome: 'win', plies: 0, depth: 0, candidates: [] })
  assert.deepEqual(await game.review({ onProgress: assert.fail }), [])
})

test('an agreed draw scores a half, and its review is that of its moves', async () => {
  const game = InARow.fromMoves('tic-tac-toe', 'a3 a1 b3 b1')
  const review = await game.review()
  game.agreeDraw()
  const { expectedScore, outcome, candidates } = await game.evaluate()
  assert.deepEqual([expectedScore, outcome, candidates], [0.5, 'draw', []])
  assert.deepEqual(await game.review(), review)
})

test('with no time at all there is still a move, and a win in one is seen', async () => {
  const [{ move }] = (await InARow.fromMoves('renju', QUIET).evaluate({ timeMs: 0 })).candidates
  assert.equal(InARow.fromMoves('renju', QUIET).play(move.row, move.col).ok, true)
  const { outcome, plies } = await InARow.fromMoves('gomoku', 'a1 c9 b1 e9 c1 g9 d1 i9').evaluate({ timeMs: 0 })
  assert.deepEqual([outcome, plies], ['win', 1])
})

test('in tic-tac-toe the blunders are exactly the moves that worsen the outcome', async () => {
  const [{ pick }, verdicts] = [random(3), new Set()]
  const rules = new InARow('tic-tac-toe').options
  const { solve, solveMove } = minimax(rules)
  for (let round = 0; round < 20; round++) {
    const [game, positions] = [new InARow(rules), []]
    while (game.state.status === 'playing') {
      const { row, col } = pick(game.legalMoves())
      positions.push(game.state)
      game.play(row, col)
    }
    const review = await game.review()
    assert.equal(review.length, positions.length)
    for (const [index, { best, verdict, decisive, ...entry }] of review.entries()) {
      const [position, move] = [positions[index], game.moves()[index]]
      const [top, made] = [solve(position), solveMove(position, move)]
      const [before, after] = [POINTS[top.outcome], POINTS[made.outcome]]
      assert.deepEqual(entry, { move, player: position.turn, before, after, proven: true, hastened: false })
      assert.deepEqual(solveMove(position, best), top)
      const kept = merit(made) === merit(top) ? 'best' : 'good'
      assert.equal(verdict, before === 0 ? 'lost' : after < before ? 'blunder' : kept)
      const lastChance = review.findLastIndex((it) => it.player === 3 - game.state.winner && it.before > 0)
      assert.equal(decisive, index === lastChance)
      verdicts.add(verdict)
    }
  }
  assert.equal(verdicts.size, 4)
})

test('in Connect Four too, from the first move on', async () => {
  const game = InARow.fromMoves('connect-four', '13354356574614141')
  const review = await game.review()
  for (const { before, after, verdict, proven } of review.toReversed()) {
    const reply = POINTS[(await game.solve({ timeMs: Infinity })).outcome]
    game.undo()
    assert.deepEqual([after, proven, verdict === 'blunder'], [1 - reply, true, after < before])
  }
  assert.ok(review.slice(1).every(({ before }, index) => before === 1 - review[index].after))
  assert.deepEqual([review[0].before, review[0].after, review[0].best.col], [1, 0, 3])
})

test('a review names the win that was missed, skips passes, and counts its progress', async () => {
  const game = InARow.fromMoves('renju', 'h8 h9 pass i9 a1 j9 a2 k9 a3 l9')
  const [saved, reports] = [game.save(), []]
  const review = await game.review({ timeMs: 20, onProgress: (progress) => reports.push(progress) })
  const moves = review.map(({ move, player }) => `${player}${nameIn(game)(move)}`)
  assert.equal(moves.join(' '), '1h8 2h9 2i9 1a1 2j9 1a2 2k9 1a3 2l9')
  assert.deepEqual(
    reports,
    Array.from({ length: 10 }, (_, done) => ({ done, total: 9 })),
  )
  assert.deepEqual([review[5].after, review[8].verdict, review[8].proven, game.save()], [0, 'best', true, saved])
  const missed = InARow.fromMoves('gomoku', 'a1 a9 b1 b9 c1 c9 d1 d9 h5 e9')
  const { verdict, best } = (await missed.review({ timeMs: 20 }))[8]
  assert.deepEqual([verdict, nameIn(missed)(best)], ['blunder', 'e1'])
})

test('a review says since when a game was lost, and which move threw away a long defence', async () => {
  const game = InARow.fromMoves('gomoku', 'f8 c13 g8 e13 h8 g13 i8 i13 j8')
  const white = (await game.review()).filter(({ player }) => player === 2)
  assert.deepEqual(
    white.map(({ verdict, decisive, hastened }) => [verdict, decisive, hastened]),
    [
      ['inaccuracy', true, false],
      ['lost', false, false],
      ['inaccuracy', false, true],
      ['lost', false, false],
    ],
  )
  assert.ok(['e8', 'i8'].includes(nameIn(game)(white[2].best)))
})

test('a defence counts as much longer only where that is proven', async () => {
  // The last move loses in 4 plies. The likeliest defence, j10, loses in 8, which is not long enough.
  const game = InARow.fromMoves('gomoku', 'h8 h7 g8 i8 g7 g6 j9 j8 i9 f5 e4 e5')
  const { verdict, hastened, best } = (await game.review()).at(-1)
  assert.deepEqual([verdict, hastened, nameIn(game)(best)], ['lost', true, 'f6'])
  const [, , , , , unblocked] = await InARow.fromMoves('connect-four', '4141414').review()
  assert.deepEqual([unblocked.verdict, unblocked.hastened, unblocked.best.col], ['lost', true, 3])
})

test('the middle of an empty board is the best move', async () => {
  assert.equal((await InARow.fromMoves('renju', 'h8').review())[0].verdict, 'best')
})

test('only a round with a loser has a decisive move, also if it was resigned', async () => {
  const game = InARow.fromMoves('tic-tac-toe', 'a1 a2 b2')
  const decisive = async () => (await game.review()).findIndex((entry) => entry.decisive)
  assert.equal(await decisive(), -1)
  game.resign(2)
  assert.equal(await decisive(), 1)
  game.undo()
  game.resign(1)
  assert.equal(await decisive(), -1)
})

test('an abort or a listener that throws ends the work, which is heard from no more', async () => {
  const game = InARow.fromMoves('gomoku', QUIET)
  for (const [method, timeMs] of [
    ['evaluate', Infinity],
    ['review', 1],
  ]) {
    let calls = 0
    const onProgress = () => assert.fail(`call ${++calls}`)
    await assert.rejects(game[method]({ timeMs, onProgress }), { message: 'call 1' })
    await assert.rejects(game[method]({ timeMs: Infinity, signal: AbortSignal.timeout(50) }), { name: 'TimeoutError' })
    assert.equal(calls, 1)
  }
})

test('where no worker can start, the wasm build still reviews and reports', async () => {
  const output = await runScript(`
    import { InARow } from 'gridplay/wasm'
    process.getBuiltinModule = undefined
    const game = InARow.fromMoves('tic-tac-toe', 'a1 a2')
    console.log((await game.review({ onProgress: ({ done }) => console.log(String(done)) }))[1].verdict)`)
  assert.equal(output, '0\n1\n2\nblunder')
})
