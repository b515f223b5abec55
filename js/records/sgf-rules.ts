// What the root of an SGF tree says of its game: which one it is, and under which rules.
import type { InARowOptions, InARowSettings, Size } from 'gridplay'
import { describe } from '../core/arguments'
import type { Property } from './sgf-tree'
import { Fault } from './transcript'

/** What only a game of Go has: komi, a handicap, territory, its rule sets, and a win by half a point. */
const SIGNS_OF_GO: Record<string, RegExp | undefined> = {
  KM: /[1-9]/,
  HA: /[2-9]/,
  TB: /./,
  TW: /./,
  RU: /^(japanese|chinese|korean|aga|goe|nz)/i,
  RE: /\.[1-9]/,
}

/** Renju in which six in a row does not win for White either. */
const EXACT_RENJU = 'Exactly 5 in a row with fouls'

/** `GM[4]` is gomoku. Editors made for Go write 1 or nothing, and some write 5, so a gomoku board is believed then too. */
export function checkGame(game: Property | undefined, size: Size | undefined, all: Property[], at: number): void {
  const number = game?.value ?? '1'
  if (number === '4') return
  const isGomokuBoard = size?.rows === size?.cols && (size?.rows === 15 || size?.rows === 20)
  const sign = all.find(({ name, value }) => SIGNS_OF_GO[name]?.test(value))
  if (isGomokuBoard && !sign && (number === '1' || number === '5')) return
  const kind = number === '1' ? 'a game of Go' : `game number ${describe(number)}`
  throw new Fault((sign ?? game)?.at ?? at, `this is ${kind}; a record of gomoku or renju has GM[4]`)
}

export function readRules({ value, at }: Property): InARowOptions {
  // The numbers are those of the Gomocup protocol. A tournament game can end in a foul, so one must be playable.
  if (/^(renju|rif|[24]$)/i.test(value)) return { fouls: 'lose' }
  if (/^(standard( gomoku)?|1)$/i.test(value)) return { overline: 'ignored' }
  if (/^(free-?style( gomoku)?|gomoku|0|)$/i.test(value)) return {}
  if (value.toLowerCase() === EXACT_RENJU.toLowerCase()) return { fouls: 'lose', overline: 'ignored' }
  const [, exactly, length, gravity] = /^(exactly )?(\d{1,3}) in a row( with gravity)?$/i.exec(value) ?? []
  if (length) return { winLength: Number(length), overline: exactly ? 'ignored' : 'wins', gravity: Boolean(gravity) }
  throw new Fault(at, `the rules ${describe(value)} are not known; give a preset`)
}

export function writeRules({ fouls, overline, winLength, gravity }: InARowSettings): string {
  const exactly = overline === 'ignored'
  if (fouls !== 'none') return exactly ? EXACT_RENJU : 'Renju'
  if (winLength === 5 && !gravity) return exactly ? 'Standard' : 'Freestyle'
  return `${exactly ? 'Exactly ' : ''}${winLength} in a row${gravity ? ' with gravity' : ''}`
}
