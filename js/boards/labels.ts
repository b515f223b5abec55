/** `'en'` or `'zh-CN'`. Any other Chinese tag counts as the second, and the rest as the first. */
export type Locale = 'en' | 'zh-CN' | (string & {})

/** The words that both boards have. Those in capitals are for the refusal or the error with that code. */
export interface BoardLabels {
  /** Between the parts of a cell's name. */
  comma: string
  hint: string
  resume: string
  offline: string
  NOT_SEATED: string
  RATE_LIMITED: string
  UNAVAILABLE: string
}

type Picker = <Words>(english: Words, chinese: Words) => Words

export const boardLabels = (pick: Picker): BoardLabels => ({
  comma: pick(', ', '，'),
  hint: pick('hint', '提示'),
  resume: pick('Resume', '继续'),
  offline: pick('Not connected.', '连接已断开。'),
  NOT_SEATED: pick('You are watching this game.', '你正在观战。'),
  RATE_LIMITED: pick('Too much at once. Wait a moment.', '操作太快了，请稍等。'),
  UNAVAILABLE: pick(
    'No answer has come. If the move counted, the board will show it.',
    '还没有收到回应。如果这一步已生效，稍后会显示出来。',
  ),
})

export function picker(locale: Locale = globalThis.document?.documentElement.lang ?? ''): Picker {
  const isChinese = /^zh\b/i.test(locale)
  return (english, chinese) => (isChinese ? chinese : english)
}

/** For English: `1 mine`, `2 mines`. */
export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

/** Only a certainty shows as 0 or 100. */
export function percent(probability: number): number {
  if (probability === 0 || probability === 1) return probability * 100
  return Math.min(99, Math.max(1, Math.round(probability * 100)))
}
