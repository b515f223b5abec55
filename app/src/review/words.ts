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
  decided: (isBlunder: boolean) => `This ${isBlunder ? 'blunder' : 'slip'} lost the game.`,
  lost: (isProven: boolean, since?: number) => {
    const when = since === undefined ? '' : `, since ${since > 0 ? `move ${since}` : 'the start'}`
    return `The game was ${isProven ? 'already' : 'all but'} lost${when}.`
  },
  passes: 'No move decided this game, and passes are not judged.',
  longer: (move: string) => `But ${move} would have held out much longer.`,
  lostBy: (side: string, number: number) => `${side} lost the game at move ${number}, and never recovered.`,
  lostAtOnce: (side: string) => `${side} was lost from the start, and never got a chance.`,

  fieldRule: 'The line shows the risk of each click. Dots mark the guesses: red where a safe tile was there.',
  click: (number: number, place: string) => `Click ${number}, ${place}:`,
  certain: 'certainly safe.',
  clicked: 'clicked',
  safe: 'safe',
  safer: 'the best guess',
  mine: 'the mine that it opened',
  wrongFlag: 'wrong flag',
  wrongChord: (flags: number) =>
    `this chord trusted ${flags > 1 ? 'wrong flags' : 'a wrong flag'} (✗) and hit a mine (●).`,
  riskyChord: (risk: number) => `this chord trusted an unproven flag, a ${risk}% risk.`,
  certainMine: 'the numbers proved a mine there.',
  poorGuess: (risk: number) => `a poor guess, at ${risk}%.`,
  fairGuess: (risk: number) => `nothing was certain, so ${risk}% was a fair risk.`,
  needlessGuess: (risk: number) => `a needless ${risk}% risk.`,
  wasSafe: (place: string) => `It was safe at ${place}.`,
  wasSafer: (place: string, risk: number) => `The best risked ${risk}%, at ${place}.`,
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
  decided: (isBlunder) => `这步${isBlunder ? '败着' : '缓手'}输掉了这局棋。`,
  lost: (isProven, since) => {
    const when = since === undefined ? '' : `从${since > 0 ? `第 ${since} 手` : '开局'}起`
    return `${when}${isProven ? '已是败局' : '几乎已是败局'}。`
  },
  passes: '没有哪一步落子决定了胜负，而复盘不评价停一手。',
  longer: (move) => `不过下在 ${move} 还能坚持很久。`,
  lostBy: (side, number) => `${side}输在第 ${number} 手，此后再没有机会。`,
  lostAtOnce: (side) => `${side}从开局起就是败局，始终没有机会。`,

  fieldRule: '曲线表示每次点击的风险。圆点是猜的地方，红色表示当时有安全的格子。',
  click: (number, place) => `第 ${number} 步，${place}：`,
  certain: '确定安全。',
  clicked: '点了这里',
  safe: '安全',
  safer: '最好的猜法',
  mine: '踩中的雷',
  wrongFlag: '插错的旗',
  wrongChord: () => '按插错的旗（✗）翻开周围，踩中了雷（●）。',
  riskyChord: (risk) => `按没有把握的旗翻开周围，风险 ${risk}%。`,
  certainMine: '由数字可以确定这里有雷。',
  poorGuess: (risk) => `当时只能猜，但 ${risk}% 的风险太高了。`,
  fairGuess: (risk) => `当时没有能确定的格子，只能猜，风险 ${risk}%。`,
  needlessGuess: (risk) => `本可不猜，却冒了 ${risk}% 的风险。`,
  wasSafe: (place) => `${place}是安全的。`,
  wasSafer: (place, risk) => `最好猜${place}，风险只有 ${risk}%。`,
  guesses: (forced, needless) => `共冒险 ${forced + needless} 次：${forced} 次是不得不猜，${needless} 次本可避免。`,
}

export const words = translated({ en, 'zh-Hans': zh })
