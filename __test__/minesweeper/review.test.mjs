import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'
import { random } from '../support/random.mjs'
import { needs, readJsonLines } from '../support/shared-data.mjs'

const verdicts = async (game) => (await game.review()).map(({ verdict }) => verdict)
const isClose = (a, b) => Math.abs(a - b) < 1e-9

function played(options) {
  const game = new Minesweeper(options)
  game.autoplay()
  return game
}

/** Every layout that fits what a small game shows, as a bit for each mine. */
function layouts(game) {
  const { cols, mines } = game.options
  const cells = game.state.cells.flat()
  const around = (index) => game.neighbours(Math.floor(index / cols), index % cols)
  const clues = cells.flatMap(({ kind, adjacent }, index) => (kind === 'open' ? { adjacent, at: around(index) } : []))
  const lay = (from, left) => {
    if (left === 0) return [0]
    if (from === cells.length) return []
    const withMine = cells[from].kind === 'open' ? [] : lay(from + 1, left - 1).map((bits) => bits | (1 << from))
    return [...withMine, ...lay(from + 1, left)]
  }
  return lay(0, mines).filter((bits) =>
    clues.every(
      ({ adjacent, at }) => at.filter(({ row, col }) => (bits >> (row * cols + col)) & 1).length === adjacent,
    ),
  )
}

test('a loss by a needless guess names the safe cell, and one by bad luck is a forced guess', async () => {
  const unlucky = Minesweeper.fromBoard('.*..*')
  for (const col of [0, 4]) unlucky.reveal(0, col)
  assert.deepEqual([unlucky.state.status, await verdicts(unlucky)], ['lost', ['forced-guess', 'forced-guess']])

  const game = Minesweeper.fromBoard('*..\n...\n..*', { flood: false })
  game.reveal(0, 2)
  game.reveal(2, 2)
  const { mineProbability, ...last } = (await game.review())[1]
  assert.deepEqual(last, {
    row: 2,
    col: 2,
    action: 'reveal',
    verdict: 'needless-guess',
    best: { row: 1, col: 2 },
    bestProbability: 0,
    exact: true,
    exploded: { row: 2, col: 2 },
    wrongFlags: [],
  })
  assert.ok(isClose(mineProbability, 2 / 5))
})

test('verdicts and chances agree with a count of all layouts, for chords beside wrong flags too', async () => {
  const { below, pick } = random(8)
  const seen = new Set()
  for (let seed = 0; seed < 150; seed++) {
    const [rows, cols] = [2 + below(3), 3 + below(2)]
    const flags = seed % 4 === 0 ? 'soft' : 'protect'
    const game = new Minesweeper({
      rows,
      cols,
      mines: 1 + below(4),
      firstClick: 'any',
      flood: seed % 2 === 0,
      flags,
      seed,
    })
    const expected = []
    for (let tries = 0; tries < 60 && !['won', 'lost'].includes(game.state.status); tries++) {
      const [row, col, method] = [below(rows), below(cols), pick(['reveal', 'cycleMark', 'chord', 'chord'])]
      if (method === 'reveal' && game.layout()[row * cols + col] < 0 && below(4) > 0) continue
      const before = game.clone()
      if (!game[method](row, col).ok || method === 'cycleMark') continue
      const kindOf = (cell) => before.state.cells[cell.row][cell.col].kind
      const all = layouts(before)
      const risk = (cells) =>
        all.filter((bits) => cells.some((cell) => (bits >> (cell.row * cols + cell.col)) & 1)).length / all.length
      const closed = Array.from(game.layout(), (_, at) => ({ row: Math.floor(at / cols), col: at % cols })).filter(
        (cell) => kindOf(cell) !== 'open',
      )
      const targets =
        method === 'reveal' ? [{ row, col }] : game.neighbours(row, col).filter((n) => kindOf(n) === 'hidden')
      const safe = closed.filter((cell) => risk([cell]) === 0)
      const isMine = (cell) => game.layout()[cell.row * cols + cell.col] < 0
      const trusted = method === 'chord' ? game.neighbours(row, col).filter((n) => kindOf(n) === 'flagged') : []
      const facts = [method, targets.find(isMine) ?? null, trusted.filter((flag) => !isMine(flag))]
      expected.push({ row, col, method, chance: risk(targets), safe, risk, facts })
    }
    const review = await game.review()
    assert.equal(review.length, expected.length)
    for (const [index, { row, col, method, chance, safe, risk, facts }] of expected.entries()) {
      const move = review[index]
      const verdict = chance === 0 ? 'certain' : safe.length > 0 ? 'needless-guess' : 'forced-guess'
      const distance = (cell) => (cell.row - row) ** 2 + (cell.col - col) ** 2
      assert.deepEqual([move.row, move.col, move.verdict, move.exact], [row, col, verdict, true], `seed ${seed}`)
      assert.ok(isClose(move.mineProbability, chance), `seed ${seed}: ${move.mineProbability} for ${chance}`)
      assert.deepEqual([move.action, move.exploded, move.wrongFlags], facts, `seed ${seed}`)
      assert.ok(isClose(move.bestProbability, chance && risk([move.best])), `seed ${seed}`)
      if (move.wrongFlags.length > 0) seen.add('wrong flag')
      if (verdict === 'certain') assert.deepEqual(move.best, { row, col })
      else if (verdict === 'forced-guess') assert.ok(risk([move.best]) > 0 && risk([move.best]) < 1)
      else assert.deepEqual([risk([move.best]), distance(move.best)], [0, Math.min(...safe.map(distance))])
      seen.add(`${method} ${verdict}`)
    }
  }
  assert.equal(seen.size, 7)
})

test("a wrong flag is named though the chord's own flood takes it away", async () => {
  const game = Minesweeper.fromBoard('*...\n....\n....', { flags: 'soft' })
  game.reveal(0, 1)
  game.toggleFlag(1, 2)
  game.chord(0, 1)
  assert.deepEqual((await game.review()).at(-1).wrongFlags, [{ row: 1, col: 2 }])
})

test('the first click is certain where the rules promise that, and the promise counts as a safe cell', async () => {
  for (const [firstClick, verdict] of [
    ['safe', 'certain'],
    ['opening', 'certain'],
    ['any', 'forced-guess'],
  ]) {
    assert.equal((await verdicts(played({ firstClick, seed: 1 })))[0], verdict)
  }
  const daily = new Minesweeper({ preset: 'expert', firstClick: 'safe', seed: 1, start: { row: 3, col: 3 } })
  // Only a game of format version 1 can have begun elsewhere.
  const { game, ...envelope } = JSON.parse(daily.save())
  const elsewhere = Minesweeper.load({ ...envelope, version: 1, game: { ...game, steps: 'r479' } })
  const [{ verdict, best, mineProbability }] = await elsewhere.review()
  assert.deepEqual([verdict, best], ['needless-guess', { row: 3, col: 3 }])
  assert.ok(isClose(mineProbability, 99 / 479))
})

test('the solver never guesses needlessly, and on a no-guess board never at all', async () => {
  for (let seed = 0; seed < 10; seed++) {
    assert.ok(!(await verdicts(played({ preset: 'expert', seed }))).includes('needless-guess'))
    assert.deepEqual([...new Set(await verdicts(played({ preset: 'expert', noGuess: true, seed })))], ['certain'])
  }
})

test("players' games agree with the probabilities before each reveal", needs('minesweeper/games.jsonl'), async () => {
  for (const { board, actions } of readJsonLines('minesweeper/games.jsonl')) {
    const game = Minesweeper.fromBoard(board.join('\n'))
    const chances = []
    for (const [, method, row, col] of actions) {
      const chance = method === 'reveal' ? game.probabilities().values[row * game.options.cols + col] : null
      if (game[method](row, col).ok && (method === 'reveal' || method === 'chord')) chances.push(chance)
    }
    const review = await game.review()
    assert.equal(review.length, chances.length)
    assert.ok(
      review.every(
        (move, index) => move.exact && isClose(move.mineProbability, chances[index] ?? move.mineProbability),
      ),
    )
  }
})

test('a position too tangled to count is marked, and claims no certainty', async () => {
  const game = new Minesweeper({ rows: 31, cols: 31, mines: 300, firstClick: 'any', flood: false, seed: 1 })
  const layout = game.layout()
  const open = (row, col) => layout[row * 31 + col] >= 0 && game.reveal(row, col)
  // Strips of numbers are quick to count, until the last few moves tie them together.
  for (let row = 1; row < 31; row += 4) for (let col = 1; col < 31; col += 2) open(row, col)
  for (let col = 1; game.probabilities().exact; col += 2) for (let row = 3; row < 31; row += 4) open(row, col)
  for (let col = 0; col < 4; col++) open(30, col)
  const rough = (await game.review()).filter(({ exact }) => !exact)
  assert.ok(rough.length > 0)
  assert.ok(rough.every(({ mineProbability }) => mineProbability > 0 && mineProbability < 1))
})

test('it judges the moves at the call that are not undone, and changes nothing', async () => {
  assert.deepEqual(await new Minesweeper().review(new Event('click')), [])
  const game = played({ preset: 'expert', noGuess: true, seed: 1 })
  const whole = await game.review()
  game.undo(5)
  const saved = game.save()
  assert.deepEqual(await game.review(), whole.slice(0, -5))
  assert.equal(game.save(), saved)
  const pending = game.review()
  game.dispose()
  assert.deepEqual(await pending, whole.slice(0, -5))
  await assert.rejects(game.review(), { code: 'DISPOSED' })
})

test('it reports its progress, and can be aborted', async () => {
  const game = played({ preset: 'expert', noGuess: true, seed: 1 })
  const heard = []
  const { length } = await game.review({ onProgress: (progress) => heard.push(progress) })
  assert.ok(length > 100)
  assert.equal(heard.length, 100)
  assert.ok(heard.every(({ done, total }, index) => total === length && done > (heard[index - 1]?.done ?? 0)))
  assert.equal(heard.at(-1).done, length)

  const stop = new AbortController()
  await assert.rejects(game.review({ signal: stop.signal, onProgress: () => stop.abort() }), { name: 'AbortError' })
  await assert.rejects(game.review({ signal: stop.signal }), { name: 'AbortError' })
  for (const options of [{ onProgress: 1 }, { signal: {} }, { timeMs: 5 }, 'fast']) {
    await assert.rejects(game.review(options), { code: 'INVALID_ARGUMENT' })
  }
  assert.equal((await game.review()).length, length)
})
