import { ComputerPlayer, GameError, InARow, Minesweeper, type MoveResult } from 'gridplay'
import { explainHint, InARowBoard, lookOf, MinesweeperBoard } from 'gridplay/boards'
import { connect, type AnyRoom } from 'gridplay/client'
import { type ICell, MineSweeper } from 'gridplay/compat'
import { readRecord, writeRecord } from 'gridplay/records'
import * as rules from 'gridplay/rules'
import { useBoardInput, useGame, useInARow, useMinesweeper } from 'gridplay/vue'
import { backend } from 'gridplay/wasm'
import { h } from 'vue'

export const result: MoveResult = new Minesweeper('expert').reveal(3, 3)
export const move: Promise<{ row: number; col: number } | null> = new InARow('gomoku').bestMove({ level: 2 })
export const code = (error: unknown): string | null => (error instanceof GameError ? error.code : null)
export const build: 'native' | 'wasm' = backend()
export const cells: ICell[][] = new MineSweeper(9).boardList
export const games: InARow[] = readRecord(writeRecord(new InARow('renju'), 'sgf'), 'renju')
export const game: Minesweeper = useMinesweeper('beginner').game.value

// `useGame` gives a game of the class that it was given.
const light = useGame(rules.InARow, 'gomoku', { computer: { player: 2, level: 3 } }).game.value
const lightMines = useGame(rules.Minesweeper, 'expert').game.value
export const lightGames: [rules.InARow, rules.Minesweeper] = [light, lightMines]
export const fullGames: [InARow, Minesweeper] = [useGame(InARow, 'gomoku').game.value, useGame(Minesweeper).game.value]

// Either entry's `ComputerPlayer` takes either's game.
export const computers = [light, new InARow('gomoku')].flatMap((either) => [
  new ComputerPlayer(either, { player: 2 }),
  new rules.ComputerPlayer(either, { player: 2 }),
])

// A board takes a game of either entry, a replay or a room.
declare const room: AnyRoom
export const boards = [light, games[0], InARow.replay(''), room].map((shown) => h(InARowBoard, { game: shown }))
export const field = h(MinesweeperBoard, {
  game: lightMines,
  hint: game.hint(),
  onMove: ({ row }, { ok }) => ok && row,
})
export const side = room.seat && lookOf(room).sideName(room.seat)
export const canMove: boolean = useBoardInput(room, { viewOnly: () => false }).canMove.value
useGame(InARow, 'gomoku', { onEnd: ({ winner }) => winner })

// Only a game with a Swap2 opening has the choices in its type.
const swap2 = new InARow({ preset: 'gomoku', opening: 'swap2' })
export const swaps: Promise<boolean> = swap2.bestMove().then((best) => best === 'swap')
export const rows = [new InARow(swap2.options), InARow.load(''), useGame(InARow, 'caro').game.value].map((plain) =>
  plain.bestMove().then((best) => best?.row),
)
declare const parsed: ReturnType<typeof JSON.parse>
declare const instance: InstanceType<typeof InARow>
export const untyped = [
  InARow.fromMoves(parsed, '').bestMove(),
  new InARow(parsed).bestMove(),
  useInARow(parsed).game.value.bestMove(),
  instance.bestMove(),
  parsed instanceof InARow ? parsed.bestMove() : move,
].map((found) => found.then((best) => best?.row))
export const plain: InARow[] = [InARow.fromMoves(parsed, ''), instance]
export const loaded: InARow<'swap2'> = InARow.load(swap2.save())
export const choices = [
  useGame(InARow, { preset: 'caro', opening: 'swap2' }),
  useInARow({ preset: 'caro', opening: 'swap2' }),
].map((refs) => refs.game.value.bestMove().then((best) => best === 'swap'))
// @ts-expect-error
swap2.bestMove().then((best) => best?.row)

// Each of these would pass if its entry's types had decayed to `any`.
// @ts-expect-error
new InARow('chess')
// @ts-expect-error
backend('native')
// @ts-expect-error
new MineSweeper('9')
// @ts-expect-error
writeRecord(new Minesweeper(), 'sgf')
// @ts-expect-error
useMinesweeper('gomoku')
// @ts-expect-error
connect(3000)
// @ts-expect-error
h(InARowBoard, { game: lightMines })
// @ts-expect-error
explainHint('safe')
// @ts-expect-error
new rules.Minesweeper().hint()
// @ts-expect-error
new rules.InARow('gomoku').bestMove()
// @ts-expect-error
lightMines.hint()
// @ts-expect-error
light.bestMove()
// @ts-expect-error
useGame(InARow, 'gomoku').game.value.hint()
// @ts-expect-error
useGame(rules.InARow, 'expert')
// @ts-expect-error
useGame(rules.Minesweeper, 'expert', { computer: { player: 2 } })
// @ts-expect-error
new rules.ComputerPlayer(lightMines, { player: 2 })
