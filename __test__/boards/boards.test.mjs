import { mountBoard } from './mounting.mjs'
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ComputerPlayer, InARow, Minesweeper } from 'gridplay'
import { InARowBoard, lookOf, MinesweeperBoard } from 'gridplay/boards'
import * as light from 'gridplay/rules'
import { useGame } from 'gridplay/vue'
import { createApp, createSSRApp, effectScope, h, KeepAlive, markRaw, nextTick, reactive, readonly, ref } from 'vue'
import { until } from '../support/online.mjs'
import { runScript } from '../support/script.mjs'

const CORNERS = '*...\n....\n....\n...*'

for (const [name, hold] of Object.entries({ plain: (game) => game, reactive, markRaw, readonly })) {
  test(`a ${name} game of either entry is played, and followed when others move`, async (t) => {
    for (const game of [new InARow('tic-tac-toe'), new light.InARow('tic-tac-toe')]) {
      const board = mountBoard(t, InARowBoard, { game: hold(game) })
      await board.click(1, 1)
      assert.deepEqual([board.name(1, 1), board.news()], ['X, b2, last move', 'X played b2. O to move.'])
      await board.click(1, 1)
      assert.deepEqual([board.moves, board.news()], [['1,1 ok', '1,1 OCCUPIED'], 'That place is taken.'])
      game.undo()
      await nextTick()
      assert.deepEqual([board.name(1, 1), board.news()], ['empty, b2', 'Taken back. X to move.'])
    }
  })
}

test('a click in the millisecond of mounting is played', async (t) => {
  t.mock.method(Date, 'now', () => 1)
  const board = mountBoard(t, InARowBoard, { game: new InARow('tic-tac-toe') })
  await board.click(1, 1)
  assert.deepEqual(board.moves, ['1,1 ok'])
})

test('a click in a column drops a disc, and the result is told', async (t) => {
  const board = mountBoard(t, InARowBoard, { game: InARow.fromMoves('connect-four', '121212') })
  await board.click(5, 0)
  assert.deepEqual([board.moves, board.news()], [['2,0 ok'], 'Red played column 1. Red wins!'])
  assert.equal(board.name(2, 0), 'Red, column 1, level 4, last move, in the winning line')
  assert.equal(board.host.querySelectorAll('[data-winning]').length, 4)
  await board.click(5, 3)
  assert.equal(board.moves.length, 1)
})

test('an ending with no line is told with its cause, also by a board that is given it finished', (t) => {
  const game = InARow.fromMoves('gomoku', 'h8')
  game.resign(2)
  assert.equal(mountBoard(t, InARowBoard, { game }).news(), 'White resigned. Black wins!')
})

test('the skin follows the rules, and whoever opens has the black stones', () => {
  const skins = ['tic-tac-toe', 'connect-four', 'four-in-a-row', 'gomoku'].map((name) => lookOf(new InARow(name)).skin)
  assert.deepEqual(skins, ['marks', 'discs', 'discs', 'stones'])
  const game = new InARow({ preset: 'gomoku', firstPlayer: 2 })
  assert.deepEqual([lookOf(game).sideName(2), lookOf(game, { skin: 'marks' }).sideName(2)], ['Black', 'O'])
  assert.throws(() => lookOf(game, { skin: 'wood' }), /skin must be "stones", "discs" or "marks"/)
})

test('nobody moves for a computer player, on a view-only board or in a replay', async (t) => {
  const game = new InARow({ preset: 'gomoku', record: true })
  game.play(7, 7)
  const replay = InARow.replay(game.recording())
  const computer = new ComputerPlayer(game, { player: 2, delayMs: 60_000, level: 1 })
  t.after(computer.stop)
  const boards = [{ game }, { game: new InARow('gomoku'), viewOnly: true }, { game: replay }].map((props) =>
    mountBoard(t, InARowBoard, props),
  )
  for (const board of boards) await board.click(0, 0)
  assert.deepEqual(
    boards.map(({ moves, name }) => [...moves, name(0, 0)]),
    [['0,0 NOT_YOUR_TURN', 'empty, a15'], ['empty, a15'], ['empty, a15']],
  )
  replay.seek(1)
  computer.stop()
  await nextTick()
  assert.equal(boards[0].host.querySelector('[role=grid]').getAttribute('aria-readonly'), 'false')
  await boards[0].click(0, 0)
  assert.deepEqual([boards[0].name(0, 0), boards[2].name(7, 7)], ['White, a15, last move', 'Black, h8, last move'])
})

test('a forbidden point is marked, and a press on it is told why', async (t) => {
  const board = mountBoard(t, InARowBoard, {
    game: InARow.fromMoves('renju', 'f8 a1 g8 c1 h10 e1 h9 g1'),
    numbers: true,
  })
  await board.click(7, 7)
  assert.equal(board.cell(7, 7).dataset.forbidden, 'double-three')
  assert.deepEqual(
    [board.news(), board.name(7, 6)],
    ['Black may not play h8: it makes two threes.', 'Black, g8, move 3'],
  )
})

test('Minesweeper is flagged, chorded and won, and each step is told', async (t) => {
  const board = mountBoard(t, MinesweeperBoard, { game: Minesweeper.fromBoard(CORNERS), questionMarks: true })
  await board.click(1, 1)
  assert.equal(board.news(), '1 mine around, row 2, column 2')
  await board.click(1, 1)
  assert.match(board.news(), /^Flag exactly/)
  for (const name of ['flagged', 'question mark', 'hidden', 'flagged']) {
    await board.rightClick(0, 0)
    assert.equal(board.news(), `${name}, row 1, column 1`)
  }
  await board.click(1, 1)
  assert.deepEqual([board.news(), board.host.firstChild.dataset.status], ['The field is cleared!', 'won'])
})

test('in flag mode a click flags, and so do a right click and F', async (t) => {
  const game = Minesweeper.fromBoard(CORNERS)
  const board = mountBoard(t, MinesweeperBoard, { game, flagMode: true })
  await board.click(0, 0)
  await board.rightClick(0, 1)
  board.cell(0, 2).dispatchEvent(new window.KeyboardEvent('keydown', { key: 'f', bubbles: true }))
  assert.match(game.ascii(), /^FFFH/)
})

test('a click that waits for a no-guess board is dropped if the board is opened meanwhile', async (t) => {
  const game = new Minesweeper({ mines: 20, noGuess: true, seed: 1 })
  const board = mountBoard(t, MinesweeperBoard, { game })
  void board.click(0, 0)
  game.reveal(8, 8)
  await until(() => board.moves.length > 0)
  assert.equal(game.history().length, 1)
})

test('a board with nothing to tell shows no line', async (t) => {
  const board = mountBoard(t, InARowBoard, { game: new InARow('tic-tac-toe'), quiet: true })
  const isShown = () => board.host.querySelector('[aria-live]').hasAttribute('data-shown')
  await board.click(0, 0)
  assert.deepEqual([board.news(), isShown()], ['', false])
  await board.click(0, 0)
  assert.equal(isShown(), true)
})

test('a no-guess board is laid off the thread, once, and not for a game that was replaced meanwhile', async (t) => {
  const [first, second] = [1, 2].map((seed) => new Minesweeper({ preset: 'expert', noGuess: true, seed }))
  const board = mountBoard(t, MinesweeperBoard, { game: first })
  void board.click(3, 3)
  assert.equal(first.state.status, 'ready')
  board.props.game = second
  await nextTick()
  await Promise.all([board.click(5, 5), board.click(0, 20)])
  await until(() => board.moves.length > 0)
  assert.deepEqual([board.moves, first.state.status, second.startCell], [['5,5 ok'], 'ready', { row: 5, col: 5 }])
  second.restart()
  await nextTick()
  assert.equal(board.name(5, 5), 'hidden, row 6, column 6, start here')
})

test('a hint with its reasons, and odds, go with their position; marks are named', async (t) => {
  const game = Minesweeper.fromBoard('.*..*.', { flood: false })
  for (const col of [0, 2]) game.reveal(0, col)
  const marks = [{ row: 0, col: 5, text: '<b>', label: 'mine?' }]
  const board = mountBoard(t, MinesweeperBoard, { game, hint: game.hint(), odds: game.probabilities(), marks })
  const reasons = () => [0, 1, 2].map((col) => board.cell(0, col).dataset.reason)
  assert.deepEqual(reasons(), ['number', 'mine', 'key'])
  assert.equal(board.name(0, 3), 'hidden, 0% risk, row 1, column 4, hint')
  assert.deepEqual(
    [board.name(0, 5), board.cell(0, 5).lastChild.dataset.text],
    ['hidden, 50% risk, row 1, column 6, mine?', '<b>'],
  )
  await board.click(0, 3)
  assert.deepEqual([...reasons(), board.cell(0, 4).dataset.odds], Array(4).fill(undefined))
})

test("a pause covers the board, whether it is the game's own or a composable's", async (t) => {
  const scope = effectScope()
  t.after(() => scope.stop())
  const [own, composed] = [Minesweeper.fromBoard(CORNERS, { record: true }), scope.run(() => useGame(Minesweeper))]
  composed.game.value = Minesweeper.fromBoard(CORNERS)
  for (const [game, pause] of [
    [own, own.pause],
    [composed.game.value, composed.pause],
  ]) {
    const board = mountBoard(t, MinesweeperBoard, { game })
    await board.click(1, 1)
    pause()
    await board.click(0, 1)
    assert.deepEqual(board.moves, ['1,1 ok'])
    board.host.querySelector('button').click()
    await board.click(0, 0)
    assert.deepEqual([board.host.querySelector('button'), board.moves], [null, ['1,1 ok']])
  }
})

test("the words follow the page's lang, unless a locale or labels are given; the slot replaces a cell's content", async (t) => {
  const slots = { cell: ({ row, cell }) => [h('u', `${row}:${cell}`)] }
  const board = mountBoard(t, InARowBoard, { game: new InARow('tic-tac-toe') }, slots)
  document.documentElement.lang = 'zh-Hans'
  t.after(() => (document.documentElement.lang = 'en'))
  await until(() => board.name(0, 0) === '空位，a3')
  Object.assign(board.props, { locale: 'en', labels: { marks: ['Cat', 'Dog'] } })
  await board.click(2, 0)
  assert.deepEqual([board.news(), board.cell(2, 0).innerHTML], ['Cat played a1. Dog to move.', '<u>2:1</u>'])
})

test('a board that <KeepAlive> brings back is where it was scrolled to', async (t) => {
  const [game, isShown, host] = [new Minesweeper('expert'), ref(true), document.createElement('div')]
  const app = createApp(() => h(KeepAlive, null, [isShown.value ? h(MinesweeperBoard, { game }) : h('p')]))
  app.mount(host)
  t.after(() => app.unmount())
  const viewport = host.querySelector('.gp-viewport')
  Object.defineProperty(host.querySelector('[role=grid]'), 'offsetWidth', { value: 900 })
  Object.assign(viewport, { scrollLeft: 400 }).dispatchEvent(new window.Event('scroll'))
  isShown.value = false
  await nextTick()
  viewport.scrollLeft = 0
  isShown.value = true
  await nextTick()
  assert.equal(viewport.scrollLeft, 400)
})

test('no game draws nothing, and the wrong kind is refused by name', async (t) => {
  const board = mountBoard(t, InARowBoard, { game: null })
  assert.equal(board.host.children.length, 0)
  board.props.game = new InARow('gomoku')
  await nextTick()
  await board.click(7, 7)
  assert.equal(board.name(7, 7), 'Black, h8, last move')
  for (const game of [new InARow('gomoku'), new Minesweeper().state]) {
    const app = createSSRApp(MinesweeperBoard, { game })
    const errors = []
    Object.assign(app.config, { errorHandler: (error) => errors.push(error.message), warnHandler() {} })
    app.mount(document.createElement('div'))
    assert.match(errors[0], /game must be a game, replay or room of Minesweeper/)
  }
})

test('boards render where there is no page, hydrate without a mismatch, and play apart', async (t) => {
  const page = (h, { InARow, Minesweeper }, { InARowBoard, MinesweeperBoard }) => {
    const games = [new InARow('gomoku'), new InARow('gomoku'), new Minesweeper({ rows: 1000, cols: 1000, mines: 9 })]
    return { render: () => games.map((game, at) => h(at < 2 ? InARowBoard : MinesweeperBoard, { game })) }
  }
  const html = await runScript(`
    import * as games from 'gridplay/rules'
    import * as boards from 'gridplay/boards'
    import { createSSRApp, h } from 'vue'
    import { renderToString } from 'vue/server-renderer'
    process.stdout.write(await renderToString(createSSRApp((${page})(h, games, boards))))`)
  const host = Object.assign(document.createElement('div'), { innerHTML: html })
  assert.equal(host.querySelectorAll('[role=gridcell]').length, 2 * 225 + 24 * 24)
  const complaints = ['warn', 'error'].map((name) => t.mock.method(console, name))
  const app = createSSRApp(page(h, light, { InARowBoard, MinesweeperBoard }))
  app.mount(host)
  t.after(() => app.unmount())
  host.querySelector('[role=gridcell]').click()
  await nextTick()
  assert.equal(host.querySelectorAll('.gp-piece').length, 1)
  assert.deepEqual(
    complaints.map(({ mock }) => mock.callCount()),
    [0, 0],
  )
})
