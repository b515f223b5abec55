import type { Cell, Move } from 'gridplay/rules'
import { type BoardLabels, countOf, EN, isChinese, type Locale, ZH } from './labels'

/** All that a `MinesweeperBoard` says. A closed cell is called by its `kind`. */
export interface MinesweeperLabels extends BoardLabels, Record<Exclude<Cell['kind'], 'open'>, string> {
  board: string
  place(cell: Move): string
  open(adjacent: number): string
  questioned: string
  risk(percent: number): string
  start: string
  opened(count: number): string
  changed(count: number): string
  won: string
  lost: string
  laying: string
  /** For a chord on a number with no hidden neighbour. */
  nothingAround: string
  CANNOT_CHORD: string
  FLAGGED: string
  NO_GUESS_FAILED: string
}

const en = (): MinesweeperLabels => ({
  ...EN,
  board: 'Minefield. Arrow keys move, Enter opens, F flags.',
  place: ({ row, col }) => `row ${row + 1}, column ${col + 1}`,
  open: (adjacent) => `${countOf(adjacent, 'mine')} around`,
  hidden: 'hidden',
  flagged: 'flagged',
  mine: 'mine',
  exploded: 'exploded',
  'wrong-flag': 'wrong flag',
  questioned: 'question mark',
  risk: (percent) => `${percent}% risk`,
  start: 'start here',
  opened: (count) => `${count} tiles opened.`,
  changed: (count) => `${count} tiles changed.`,
  won: 'The field is cleared!',
  lost: 'That was a mine.',
  laying: 'Looking for a board that needs no guess…',
  nothingAround: 'Nothing is left to open around that number.',
  CANNOT_CHORD: 'Flag exactly that many tiles around the number to open the rest.',
  FLAGGED: 'That tile is flagged. Take the flag off to open it.',
  NO_GUESS_FAILED: 'No board without guesses was found. Try fewer mines, or another tile.',
})

const zh = (): MinesweeperLabels => ({
  ...ZH,
  board: '雷区。方向键移动，回车键翻开，F 键插旗。',
  place: ({ row, col }) => `第 ${row + 1} 行第 ${col + 1} 列`,
  open: (adjacent) => `周围有 ${adjacent} 颗雷`,
  hidden: '未翻开',
  flagged: '已插旗',
  mine: '地雷',
  exploded: '踩中的雷',
  'wrong-flag': '插错的旗',
  questioned: '问号',
  risk: (percent) => `有雷概率 ${percent}%`,
  start: '从这里开始',
  opened: (count) => `翻开了 ${count} 格。`,
  changed: (count) => `${count} 格有变化。`,
  won: '扫雷成功！',
  lost: '踩到雷了。',
  laying: '正在生成无猜雷区…',
  nothingAround: '这个数字周围已经没有可翻的格子了。',
  CANNOT_CHORD: '先在数字周围插上同样多的旗，才能翻开其余的格子。',
  FLAGGED: '这一格插着旗，拔掉才能翻开。',
  NO_GUESS_FAILED: '没找到无猜雷区。请减少雷数，或换一格试试。',
})

export const minesweeperLabels = (locale?: Locale): MinesweeperLabels => (isChinese(locale) ? zh() : en())
