import type { Cell, Move } from 'gridplay/rules'
import { type BoardLabels, boardLabels, countOf, type Locale, picker } from './labels'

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

export function minesweeperLabels(locale?: Locale): MinesweeperLabels {
  const pick = picker(locale)
  return {
    ...boardLabels(pick),
    board: pick('Minefield. Arrow keys move, Enter opens, F flags.', '雷区。方向键移动，回车键翻开，F 键插旗。'),
    place: ({ row, col }) => pick(`row ${row + 1}, column ${col + 1}`, `第 ${row + 1} 行第 ${col + 1} 列`),
    open: (adjacent) => pick(`${countOf(adjacent, 'mine')} around`, `周围有 ${adjacent} 颗雷`),
    hidden: pick('hidden', '未翻开'),
    flagged: pick('flagged', '已插旗'),
    mine: pick('mine', '地雷'),
    exploded: pick('exploded', '踩中的雷'),
    'wrong-flag': pick('wrong flag', '插错的旗'),
    questioned: pick('question mark', '问号'),
    risk: (percent) => pick(`${percent}% risk`, `有雷概率 ${percent}%`),
    start: pick('start here', '从这里开始'),
    opened: (count) => pick(`${count} tiles opened.`, `翻开了 ${count} 格。`),
    changed: (count) => pick(`${count} tiles changed.`, `${count} 格有变化。`),
    won: pick('The field is cleared!', '扫雷成功！'),
    lost: pick('That was a mine.', '踩到雷了。'),
    laying: pick('Looking for a board that needs no guess…', '正在生成无猜雷区…'),
    nothingAround: pick('Nothing is left to open around that number.', '这个数字周围已经没有可翻的格子了。'),
    CANNOT_CHORD: pick(
      'Flag exactly that many tiles around the number to open the rest.',
      '先在数字周围插上同样多的旗，才能翻开其余的格子。',
    ),
    FLAGGED: pick('That tile is flagged. Take the flag off to open it.', '这一格插着旗，拔掉才能翻开。'),
    NO_GUESS_FAILED: pick(
      'No board without guesses was found. Try fewer mines, or another tile.',
      '没找到无猜雷区。请减少雷数，或换一格试试。',
    ),
  }
}
