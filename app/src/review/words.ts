import { translated } from '../language'
import { countOf } from '../ui/figures'

const en = {
  review: 'Review',
  reviewing: (percent: number) => `Going through the game… ${percent}%`,
  failed: 'The review could not be made. Check your connection and try again.',
  nothing: 'This game has no moves to review.',
  step: 'Move',
  previous: 'Back',
  next: 'Forward',
  nextMistake: 'Next mistake',
  done: 'Done',
  mistakes: 'Mistakes',
  noMistakes: 'None was found.',

  duelRule: (side: string) => `The higher the line, the better for ${side}. Dots mark the mistakes.`,
  played: (number: number, side: string, move: string) => `Move ${number}: ${side} played ${move}.`,
  verdicts: { best: 'The best move.', good: 'A good move.', inaccuracy: 'An inaccuracy.', blunder: 'A blunder.' },
  better: (move: string, before: number, after: number) =>
    `Better was ${move}, with prospects of ${before}%, not ${after}%.`,

  fieldRule: 'The line shows the risk of each click. Dots mark the guesses: red where a safe tile was there.',
  click: (number: number, place: string) => `Click ${number}, ${place}:`,
  certain: 'certainly safe.',
  clicked: 'clicked',
  safe: 'safe',
  certainMine: 'the numbers proved a mine there.',
  forcedGuess: (risk: number) => `nothing was certain, so this ${risk}% risk was a fair guess.`,
  needlessGuess: (risk: number) => `a needless ${risk}% risk.`,
  wasSafe: (place: string) => `It was safe at ${place}.`,
  guesses: (forced: number, needless: number) =>
    `${countOf(forced + needless, 'click')} took a risk: ${forced} of necessity, ${needless} needlessly.`,
}

const zh: typeof en = {
  review: '复盘',
  reviewing: (percent) => `正在分析这一局… ${percent}%`,
  failed: '复盘没有成功，请检查网络后再试。',
  nothing: '这一局没有可以复盘的步骤。',
  step: '步骤',
  previous: '上一步',
  next: '下一步',
  nextMistake: '下个失误',
  done: '完成',
  mistakes: '失误',
  noMistakes: '没有发现失误。',

  duelRule: (side) => `曲线越高，对${side}越有利。圆点标出了失误。`,
  played: (number, side, move) => `第 ${number} 手，${side}落子：${move}。`,
  verdicts: { best: '最佳着法。', good: '好棋。', inaccuracy: '缓手。', blunder: '败着。' },
  better: (move, before, after) => `更好的是 ${move}：胜率 ${before}%，实战只有 ${after}%。`,

  fieldRule: '曲线表示每次点击的风险。圆点是猜的地方，红色表示当时有安全的格子。',
  click: (number, place) => `第 ${number} 步，${place}：`,
  certain: '确定安全。',
  clicked: '点了这里',
  safe: '安全',
  certainMine: '由数字可以确定这里有雷。',
  forcedGuess: (risk) => `当时没有能确定的格子，只能猜，风险 ${risk}%。`,
  needlessGuess: (risk) => `本可不猜，却冒了 ${risk}% 的风险。`,
  wasSafe: (place) => `${place}是安全的。`,
  guesses: (forced, needless) => `共冒险 ${forced + needless} 次：${forced} 次是不得不猜，${needless} 次本可避免。`,
}

export const words = translated({ en, 'zh-Hans': zh })
