import type { ForbiddenMove } from 'gridplay/rules'
import { type BoardLabels, EN, isChinese, type Locale, ZH } from './labels'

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
  vanishing: string
  /** In ultimate tic-tac-toe: a cell of a small board that is not to be played in, or that a side has won. */
  barred: string
  wonBy(side: string): string
  forbidden(side: string, foul: string): string
  played(side: string, move: string): string
  passed(side: string): string
  takenBack: string
  toMove(side: string): string
  /** In a Swap2 opening. */
  placing(side: string): string
  choosing: string
  swapped: string
  wins(side: string): string
  /** Where a line loses. */
  line(side: string): string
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

const en = (): InARowLabels => ({
  ...EN,
  board: 'Board. Arrow keys move, Enter plays.',
  stones: ['Black', 'White'],
  discs: ['Red', 'Yellow'],
  marks: ['X', 'O'],
  empty: 'empty',
  column: (name) => `column ${name}`,
  level: (level) => `level ${level}`,
  number: (move) => `move ${move}`,
  last: 'last move',
  winning: 'in the winning line',
  vanishing: 'goes next',
  barred: 'not in play',
  wonBy: (side) => `board won by ${side}`,
  'double-three': 'two threes',
  'double-four': 'two fours',
  overline: 'a line of six or more',
  forbidden: (side, foul) => `forbidden to ${side}: ${foul}`,
  played: (side, move) => `${side} played ${move}.`,
  passed: (side) => `${side} passed.`,
  takenBack: 'Taken back.',
  toMove: (side) => `${side} to move.`,
  placing: (side) => `Place a piece for ${side}.`,
  choosing: 'Play on, or swap sides.',
  swapped: 'Sides swapped.',
  line: (side) => `${side} made a line.`,
  wins: (side) => `${side} wins!`,
  resigned: (side) => `${side} resigned.`,
  foul: (side) => `${side} made a forbidden move.`,
  timeout: (side) => `${side} ran out of time.`,
  abandoned: (side) => `${side} abandoned the game.`,
  draw: 'A draw.',
  tapAgain: (move) => `Tap again to play ${move}.`,
  FORBIDDEN: (side, move, foul) => `${side} may not play ${move}: it makes ${foul}.`,
  OCCUPIED: 'That place is taken.',
  COLUMN_FULL: 'That column is full.',
  WRONG_BOARD: 'That board is not in play.',
  NOT_YOUR_TURN: 'It is not your turn.',
})

const zh = (): InARowLabels => ({
  ...ZH,
  board: '棋盘。方向键移动，回车键落子。',
  stones: ['黑方', '白方'],
  discs: ['红方', '黄方'],
  marks: ['X 方', 'O 方'],
  empty: '空位',
  column: (name) => `第 ${name} 列`,
  level: (level) => `第 ${level} 层`,
  number: (move) => `第 ${move} 手`,
  last: '最后一手',
  winning: '获胜连线',
  vanishing: '即将消失',
  barred: '不能下',
  wonBy: (side) => `${side}获胜的棋盘`,
  'double-three': '三三',
  'double-four': '四四',
  overline: '长连',
  forbidden: (side, foul) => `${side}${foul}禁手`,
  played: (side, move) => `${side}落子：${move}。`,
  passed: (side) => `${side}停一手。`,
  takenBack: '已退回。',
  toMove: (side) => `轮到${side}。`,
  placing: (side) => `请替${side}落子。`,
  choosing: '请落子，或交换。',
  swapped: '已交换。',
  line: (side) => `${side}连线了。`,
  wins: (side) => `${side}获胜！`,
  resigned: (side) => `${side}认输。`,
  foul: (side) => `${side}下了禁手。`,
  timeout: (side) => `${side}超时。`,
  abandoned: (side) => `${side}放弃了对局。`,
  draw: '和棋。',
  tapAgain: (move) => `再点一次，确认落子：${move}。`,
  FORBIDDEN: (side, move, foul) => `${move} 是${foul}禁手，${side}不能下。`,
  OCCUPIED: '这里已经有棋子了。',
  COLUMN_FULL: '这一列已经满了。',
  WRONG_BOARD: '这个棋盘不能下。',
  NOT_YOUR_TURN: '还没轮到你。',
})

export const inARowLabels = (locale?: Locale): InARowLabels => (isChinese(locale) ? zh() : en())
