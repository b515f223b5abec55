import type { Move } from 'gridplay'

/** `1:05`, or `1:02:05` past the hour. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000)
  const minutes = Math.floor(seconds / 60)
  const pad = (part: number) => String(part % 60).padStart(2, '0')
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`
}

export const countOf = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

export const placeOf = ({ row, col }: Move) => `row ${row + 1}, column ${col + 1}`

const REFUSALS: Record<string, string> = {
  CANNOT_CHORD: 'Flag exactly that many tiles around the number to open the rest.',
  COLUMN_FULL: 'That column is full.',
  FLAGGED: 'That tile is flagged. Take the flag off to open it.',
  NO_GUESS_FAILED: 'No board without guesses was found. Try fewer mines, or another tile.',
  NOT_SEATED: 'You are watching this game.',
  NOT_YOUR_TURN: 'It is not your turn.',
  OCCUPIED: 'That place is taken.',
  RATE_LIMITED: 'Too many moves at once. Wait a moment.',
}

/** Why a move was refused; empty where the board already says it. */
export const explainRefusal = (code: string) => REFUSALS[code] ?? ''
