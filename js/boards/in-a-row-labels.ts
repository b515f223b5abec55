import type { ForbiddenMove } from 'gridplay/rules'
import { type BoardLabels, boardLabels, type Locale, picker } from './labels'

type Sides = readonly [first: string, second: string]

/** All that an `InARowBoard` says. The sides are named by the skin, and a foul by its `reason`. */
export interface InARowLabels extends BoardLabels, Record<ForbiddenMove['reason'], string> {
  board: string
  stones: Sides
  discs: Sides
  marks: Sides
  empty: string
  column(name: string): string
  /** How high a cell is, with gravity. */
  level(level: number): string
  number(move: number): string
  last: string
  winning: string
  /** In misère. */
  losing: string
  vanishing: string
  forbidden(side: string, foul: string): string
  played(side: string, move: string): string
  passed(side: string): string
  takenBack: string
  toMove(side: string): string
  /** In a Swap2 opening. */
  swapped: string
  wins(side: string): string
  /** How a side has lost, by the `endReason`. */
  resigned(side: string): string
  foul(side: string): string
  timeout(side: string): string
  abandoned(side: string): string
  draw: string
  tapAgain(move: string): string
  FORBIDDEN(side: string, move: string, foul: string): string
  OCCUPIED: string
  COLUMN_FULL: string
  WRONG_BOARD: string
  NOT_YOUR_TURN: string
}

export function inARowLabels(locale?: Locale): InARowLabels {
  const pick = picker(locale)
  return {
    ...boardLabels(pick),
    board: pick('Board. Arrow keys move, Enter plays.', '棋盘。方向键移动，回车键落子。'),
    stones: pick(['Black', 'White'], ['黑方', '白方']),
    discs: pick(['Red', 'Yellow'], ['红方', '黄方']),
    marks: pick(['X', 'O'], ['X 方', 'O 方']),
    empty: pick('empty', '空位'),
    column: (name) => pick(`column ${name}`, `第 ${name} 列`),
    level: (level) => pick(`level ${level}`, `第 ${level} 层`),
    number: (move) => pick(`move ${move}`, `第 ${move} 手`),
    last: pick('last move', '最后一手'),
    winning: pick('in the winning line', '获胜连线'),
    losing: pick('in the losing line', '告负连线'),
    vanishing: pick('goes next', '即将消失'),
    'double-three': pick('two threes', '三三'),
    'double-four': pick('two fours', '四四'),
    overline: pick('a line of six or more', '长连'),
    forbidden: (side, foul) => pick(`forbidden to ${side}: ${foul}`, `${side}${foul}禁手`),
    played: (side, move) => pick(`${side} played ${move}.`, `${side}落子：${move}。`),
    passed: (side) => pick(`${side} passed.`, `${side}停一手。`),
    takenBack: pick('Taken back.', '已退回。'),
    toMove: (side) => pick(`${side} to move.`, `轮到${side}。`),
    swapped: pick('Sides swapped.', '已交换。'),
    wins: (side) => pick(`${side} wins!`, `${side}获胜！`),
    resigned: (side) => pick(`${side} resigned.`, `${side}认输。`),
    foul: (side) => pick(`${side} made a forbidden move.`, `${side}下了禁手。`),
    timeout: (side) => pick(`${side} ran out of time.`, `${side}超时。`),
    abandoned: (side) => pick(`${side} abandoned the game.`, `${side}放弃了对局。`),
    draw: pick('A draw.', '和棋。'),
    tapAgain: (move) => pick(`Tap again to play ${move}.`, `再点一次，确认落子：${move}。`),
    FORBIDDEN: (side, move, foul) =>
      pick(`${side} may not play ${move}: it makes ${foul}.`, `${move} 是${foul}禁手，${side}不能下。`),
    OCCUPIED: pick('That place is taken.', '这里已经有棋子了。'),
    COLUMN_FULL: pick('That column is full.', '这一列已经满了。'),
    WRONG_BOARD: pick('That board is not in play.', '这个棋盘不能下。'),
    NOT_YOUR_TURN: pick('It is not your turn.', '还没轮到你。'),
  }
}
