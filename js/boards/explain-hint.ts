import type { Hint, HintReason } from 'gridplay'
import { invalid } from '../core/arguments'
import { countOf, type Locale, percent, picker } from './labels'
import { minesweeperLabels } from './minesweeper-labels'

interface Terms {
  place: string
  risk: number
  isMine: boolean
  isUnflag: boolean
  /** The number that the board circles, and the next. */
  number: number
  other: number
  total: number
}

type Wording = (terms: Terms) => Record<HintReason['kind'], string>

const en: Wording = ({ place, risk, isMine, isUnflag, number, other, total }) => {
  const so = isMine
    ? `A mine lies at ${place}:`
    : isUnflag
      ? `The flag at ${place} is wrong:`
      : `It is safe at ${place}:`
  const circled = `the circled ${number}`
  const mines = number === 1 ? 'mine' : `${number} mines`
  return {
    start: `Start at ${place}. The first tile is safe.`,
    guess: `Nothing is certain: ${isUnflag ? `take the flag off ${place} and try it` : `try ${place}`}, a ${risk}% risk.`,
    satisfied: number
      ? `${so} ${circled} already has its ${mines}, shown in red.`
      : `${so} the circled tile has no mine around it.`,
    crowded: `${so} ${circled} touches only ${countOf(number, 'unopened tile')}.`,
    overlap: isMine
      ? `${so} the dashed ${other} allows too few mines on tiles shared with ${circled}, so the rest are mines.`
      : `${so} the dashed ${other} puts ${circled}’s ${mines} on tiles that both touch, so none is left for this one.`,
    chain: isMine
      ? `${so} the dashed numbers leave ${circled} too few places without it.`
      : `${so} the dashed numbers put ${circled}’s ${mines} on other tiles, so none is left for this one.`,
    contradiction: `${so} with ${isMine ? 'no' : 'a'} mine there, the marked numbers could not all be right.`,
    'mine-count': `${so} the field has ${countOf(total, 'mine')} in all, ${
      isMine ? 'which needs one on this tile' : 'and none is left for this tile'
    }.`,
  }
}

const zh: Wording = ({ place, risk, isMine, isUnflag, number, other, total }) => {
  const so = `${place}${isMine ? '有雷' : isUnflag ? '的旗插错了' : '是安全的'}：`
  const circled = `圈出的 ${number} `
  return {
    start: `从${place}开始吧，第一格是安全的。`,
    guess: `没有能确定的格子。可以${isUnflag ? `拔掉${place}的旗再试` : `试试${place}`}，有雷概率 ${risk}%。`,
    satisfied: number ? `${so}${circled}已经有了 ${number} 颗雷（红色）。` : `${so}圈出的空格周围没有雷。`,
    crowded: `${so}${circled}周围只剩 ${number} 个未翻开的格子。`,
    overlap: isMine
      ? `${so}受虚线框里的 ${other} 所限，它与${circled}共有的格子放不下足够的雷，其余的格子必定是雷。`
      : `${so}由虚线框里的 ${other} 可知，${circled}的雷都在两者共有的格子里，轮不到这一格。`,
    chain: `${so}由虚线框里的数字可知，${isMine ? `少了这一格，${circled}就凑不够雷` : `${circled}的雷都在别处，轮不到这一格`}。`,
    contradiction: `${so}如果这里${isMine ? '没有' : '有'}雷，标出的数字就无法同时成立。`,
    'mine-count': `${so}全场共 ${total} 颗雷，${isMine ? '少了这一格就凑不够' : '已经没有多余的留给这一格'}。`,
  }
}

/**
 * A Minesweeper hint and its reason as a sentence, which points at what a `MinesweeperBoard` draws for that hint.
 *
 * @param locale Default: the page's `lang`.
 */
export function explainHint(hint: Hint, locale?: Locale): string {
  if (!hint?.reason) throw invalid('hint', "a Minesweeper's hint()", hint)
  const { kind, numbers, total } = hint.reason
  return picker(locale)(en, zh)({
    place: minesweeperLabels(locale).place(hint),
    risk: percent(hint.mineProbability),
    isMine: hint.action === 'flag',
    isUnflag: hint.action === 'unflag',
    number: numbers[0]?.adjacent ?? 0,
    other: numbers[1]?.adjacent ?? 0,
    total,
  })[kind]
}
