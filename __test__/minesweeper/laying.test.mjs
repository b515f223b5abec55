// When and where the mines are laid: `start`, `layMines` and the limits of no-guess boards.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'

const DAILY = { preset: 'expert', noGuess: true, seed: 'a day' }
/** The search fails here, after seconds. */
const HOPELESS = { rows: 50, cols: 50, mines: 2000, noGuess: true }

function revealed(options, row, col) {
  const game = new Minesweeper(options)
  game.reveal(row, col)
  return game
}

test('start lays the board of a first reveal there, opens nothing, and holds whatever is clicked', () => {
  for (const noGuess of [true, false]) {
    const start = { row: 3, col: 7 }
    const game = revealed({ ...DAILY, noGuess, start }, 15, 0)
    assert.deepEqual(game.layout(), revealed({ ...DAILY, noGuess }, 3, 7).layout())
    game.reset()
    assert.deepEqual([game.state.status, game.state.startCell, game.state.canUndo], ['ready', start, false])
    assert.equal(game.layout()[3 * 30 + 7], 0)
  }
})

test('start throws where there is no no-guess board', () => {
  const options = { rows: 2, cols: 2, mines: 1, noGuess: true, start: { row: 0, col: 0 } }
  assert.throws(() => new Minesweeper(options), { code: 'NO_GUESS_FAILED' })
})

test('after an undo or a restart, startCell and the hint are the cell that is safe', () => {
  assert.equal(new Minesweeper(DAILY).state.startCell, null)
  for (const back of ['undo', 'restart']) {
    const game = revealed(DAILY, 9, 20)
    game[back]()
    const { row, col } = game.hint()
    assert.deepEqual(
      [game.state.status, game.state.startCell, { row, col }],
      ['ready', ...Array(2).fill({ row: 9, col: 20 })],
    )
  }
})

test('layMines lays the board that reveal would, keeps marks made meanwhile, and takes no step', async () => {
  const game = new Minesweeper(DAILY)
  const laying = game.layMines(5, 6)
  game.toggleFlag(0, 0)
  const heard = []
  game.subscribe((state) => heard.push(state.startCell))
  assert.equal(game.layout(), null)
  assert.deepEqual(await laying, { ok: true, changed: [] })
  assert.deepEqual(heard, [{ row: 5, col: 6 }])
  assert.deepEqual(game.layout(), revealed(DAILY, 5, 6).layout())
  assert.deepEqual([game.state.status, game.state.minesLeft, game.undo(2).ok], ['ready', 98, false])
  assert.deepEqual(Minesweeper.load(game.save()).state, game.state)
})

test('mines that are laid, before or meanwhile, stay', async () => {
  const game = new Minesweeper(DAILY)
  const laying = game.layMines(5, 6)
  game.reveal(0, 0)
  const { state } = game
  assert.ok((await laying).ok && (await game.layMines(9, 9)).ok)
  assert.equal(game.state, state)
  assert.deepEqual(game.layout(), revealed(DAILY, 0, 0).layout())
})

test('a board that was reset meanwhile gets no mines from the one before', async () => {
  const game = new Minesweeper(DAILY)
  const laying = game.layMines(5, 6)
  game.reset()
  assert.deepEqual([await laying, game.layout()], [{ ok: false, code: 'GAME_OVER' }, null])
})

test('layMines is refused as reveal is, and checks its arguments', async () => {
  const game = new Minesweeper({ rows: 2, cols: 2, mines: 1, noGuess: true })
  assert.deepEqual(await game.layMines(0, 0), { ok: false, code: 'NO_GUESS_FAILED' })
  await assert.rejects(game.layMines(2, 0), { code: 'OUT_OF_BOUNDS' })
  await assert.rejects(game.layMines(0, '0'), { code: 'INVALID_ARGUMENT' })
  await assert.rejects(game.layMines(0, 0, { signal: true }), { code: 'INVALID_ARGUMENT' })
})

test('layMines lays nothing around a flag, set before or meanwhile, as reveal would not', async () => {
  const game = new Minesweeper({ noGuess: true })
  const laying = game.layMines(0, 0)
  game.toggleFlag(0, 0)
  for (const result of [await laying, await game.layMines(0, 0)]) assert.deepEqual(result, game.reveal(0, 0))
  assert.deepEqual([game.reveal(0, 0).code, game.layout()], ['FLAGGED', null])
})

test('the search runs while timers do, and an abort ends it and changes nothing', async () => {
  const game = new Minesweeper(HOPELESS)
  const saved = game.save()
  const controller = new AbortController()
  setTimeout(() => controller.abort(), 20)
  await assert.rejects(game.layMines(3, 3, { signal: controller.signal }), { name: 'AbortError' })
  assert.equal(game.save(), saved)
})

test('a hint before the first click does not search for a large board', () => {
  assert.equal(new Minesweeper(HOPELESS).hint().action, 'reveal')
})

test('3×4 with 4 mines gets a no-guess board from the middle, where no opening fits', () => {
  for (let seed = 0; seed < 3; seed++) {
    assert.equal(revealed({ rows: 3, cols: 4, mines: 4, noGuess: true, seed }, 1, 1).autoplay(), 'won')
  }
})

test('after fromBoard, reset keeps the mines unless it is given a seed', () => {
  const text = '**...\n.....\n.....'
  const game = Minesweeper.fromBoard(text)
  game.reset()
  assert.equal(game.exportBoard('text'), text)
  game.reset({ seed: 1 })
  assert.deepEqual(game.layout(), new Minesweeper({ ...game.options, seed: 1 }).layout())
  assert.notEqual(game.exportBoard('text'), text)
})
