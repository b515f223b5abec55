import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'
import { explainHint } from 'gridplay/boards'

/** Each hint on the way through some games, with the game as it then stands. */
function* hints() {
  for (let seed = 0; seed < 150; seed++) {
    const game = new Minesweeper({ rows: 8, cols: 8, mines: 14, seed, flood: seed % 5 > 0 })
    for (let hint; (hint = game.hint());) {
      yield [hint, game]
      game[hint.action === 'reveal' ? 'reveal' : 'toggleFlag'](hint.row, hint.col)
    }
  }
}

test('what each kind of reason says holds on the board, and every kind occurs', () => {
  const kinds = new Set()
  for (const [hint, game] of hints()) {
    const { kind, numbers, mines, total } = hint.reason
    const index = ({ row, col }) => row * 8 + col
    const closedAround = ({ row, col }) =>
      game
        .neighbours(row, col)
        .filter((near) => game.state.cells[near.row][near.col].kind !== 'open')
        .map(index)
    const [key, other] = numbers
    const claims = {
      start: () => game.state.status === 'ready',
      guess: () => !hint.certain,
      'mine-count': () => hint.usesMineCount,
      satisfied: () => mines.length === key.adjacent && mines.every((mine) => closedAround(key).includes(mine)),
      crowded: () => hint.action === 'flag' && closedAround(key).length === key.adjacent,
      overlap() {
        const only = (one, two) => closedAround(one).filter((cell) => !closedAround(two).includes(cell)).length
        return hint.action === 'flag'
          ? key.adjacent - other.adjacent === only(key, other)
          : other.adjacent - only(other, key) === key.adjacent
      },
      chain: () => numbers.length > 2,
      contradiction: () => numbers.length > 1,
    }
    const told = `${JSON.stringify(hint)}\n${game.ascii()}`
    assert.ok(claims[kind](), told)
    if (['satisfied', 'crowded', 'overlap', 'chain'].includes(kind)) assert.ok(closedAround(key).includes(index(hint)))
    assert.deepEqual(new Set(numbers.map(index)), new Set(hint.because), told)
    for (const { row, col, adjacent } of numbers) assert.equal(adjacent, game.state.cells[row][col].adjacent)
    assert.ok(total === 14 && mines.every((mine) => game.layout()[mine] === -1), told)
    assert.match(explainHint(hint), new RegExp(`row ${hint.row + 1}, column ${hint.col + 1}\\b.*\\.$`))
    assert.doesNotMatch(explainHint(hint, 'zh-CN'), /[a-z]/i)
    kinds.add(kind)
  }
  assert.equal(kinds.size, 8)
})

test('a hint is put into words, also after a trip through JSON', () => {
  const game = Minesweeper.fromBoard('.*..*.', { flood: false })
  for (const col of [0, 2]) game.reveal(0, col)
  const hint = JSON.parse(JSON.stringify(game.hint()))
  assert.equal(explainHint(hint), 'It is safe at row 1, column 4: the circled 1 already has its mine, shown in red.')
  assert.throws(() => explainHint(null), { code: 'INVALID_ARGUMENT' })
})
