import type { InARowSettings, Move, Player } from 'gridplay'

/** How a game looks: a rack of discs, pencil marks, a go board or a pegboard. */
export type Skin = 'rack' | 'pencil' | 'goban' | 'pegboard'

export function skinFor({ rows, cols, winLength, gravity }: InARowSettings): Skin {
  if (gravity) return 'rack'
  if (rows * cols <= 25) return 'pencil'
  return winLength >= 5 ? 'goban' : 'pegboard'
}

export const SIDES: Record<Skin, Record<Player, string>> = {
  rack: { 1: 'Red', 2: 'Yellow' },
  pencil: { 1: 'X', 2: 'O' },
  goban: { 1: 'Black', 2: 'White' },
  pegboard: { 1: 'Red', 2: 'Yellow' },
}

export const otherPlayer = (player: Player): Player => (player === 1 ? 2 : 1)

/** A number with gravity; else a to z, then aa. */
export function columnName(col: number, rules: InARowSettings): string {
  if (rules.gravity) return String(col + 1)
  const letter = String.fromCharCode(97 + (col % 26))
  return col < 26 ? letter : columnName(Math.floor(col / 26) - 1, rules) + letter
}

/** As on the board's rulers: `column 4`, or `h8`. */
export function moveName({ row, col }: Move, rules: InARowSettings): string {
  return rules.gravity ? `column ${columnName(col, rules)}` : `${columnName(col, rules)}${rules.rows - row}`
}
