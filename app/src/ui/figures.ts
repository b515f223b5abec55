/** `1:05`, or `1:02:05` past the hour. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000)
  const minutes = Math.floor(seconds / 60)
  const pad = (part: number) => String(part % 60).padStart(2, '0')
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`
}

/** Only a certainty shows as 0 or 100. */
export function percent(probability: number): number {
  if (probability === 0 || probability === 1) return probability * 100
  return Math.min(99, Math.max(1, Math.round(probability * 100)))
}

/** For English: `1 mine`, `2 mines`. */
export const countOf = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`
