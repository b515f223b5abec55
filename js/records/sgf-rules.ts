// What an SGF tree says of its game: which one it is, under which rules, and how it ended.
import type { InARowOptions, Size } from 'gridplay'
import { describe } from '../core/arguments'
import { VARIANTS } from '../games/in-a-row/names'
import { SIDES } from './sgf-points'
import { valueOf } from './sgf-tree'
import { type Colour, Fault, type Placed, type Property, type Reading, type Result } from './transcript'

/** What only a game of Go has: a handicap, territory, and a win by half a point. */
const SIGNS_OF_GO: Record<string, RegExp | undefined> = { HA: /[2-9]/, TB: /./, TW: /./, RE: /\.[1-9]/ }
/** With the komi and the rule sets that editors made for Go put into every file. A preset overrules those. */
const HINTS_OF_GO: typeof SIGNS_OF_GO = { ...SIGNS_OF_GO, KM: /[1-9]/, RU: /^(japanese|chinese|korean|aga|goe|nz)/i }

/** Renju in which six in a row does not win for White either. */
const EXACT_RENJU = 'Exactly 5 in a row with fouls'
const SPELT_OUT = /^(exactly )?(\d{1,3}) in a row( with gravity)?(?:, ?(\w+))?$/i
const REASONS = { R: 'resigned', T: 'timeout', F: 'abandoned' } as const

/**
 * `GM[4]` is gomoku. Editors made for Go write 1 or nothing, and some write 5, so a gomoku board is believed then too.
 * Go with no size is 19×19.
 */
export function checkGame(
  game: Property | undefined,
  stated: Size | undefined,
  all: Property[],
  reading: Placed<Reading>,
): void {
  const number = game ? valueOf(game) : '1'
  if (number === '4') return
  const size = stated ?? (number === '5' ? reading.size : undefined)
  const isGomokuBoard = size?.rows === size?.cols && (size?.rows === 15 || size?.rows === 20)
  const signIn = (signs: typeof SIGNS_OF_GO) => all.find((found) => signs[found.name]?.test(valueOf(found)))
  const sign = signIn(reading.hasPreset ? SIGNS_OF_GO : HINTS_OF_GO)
  const mayBeGomoku = isGomokuBoard && (number === '1' || number === '5')
  if (mayBeGomoku && !sign) return
  const kind = number === '1' ? 'a game of Go' : `game number ${describe(number)}`
  const advice = mayBeGomoku && !signIn(SIGNS_OF_GO) ? ', or is read with a preset' : ''
  throw new Fault((sign ?? game ?? reading).at, `this is ${kind}; a record of gomoku or renju has GM[4]${advice}`)
}

/** The options for a name of rules, if it is known. */
export function rulesNamed(name: string): InARowOptions | undefined {
  // The numbers are those of the Gomocup protocol, and the people's names those of renju's opening rules.
  // A tournament game can end in a foul, so one must be playable.
  if (/^(renju|rif|soosyrv|taraguchi|tarannikov|yamaguchi|[24]$)/i.test(name)) return { fouls: 'lose' }
  if (/^(standard( gomoku)?|1)$/i.test(name)) return { overline: 'ignored' }
  if (/^(free-?style( gomoku)?|gomoku|0|)$/i.test(name)) return {}
  if (name.toLowerCase() === EXACT_RENJU.toLowerCase()) return { fouls: 'lose', overline: 'ignored' }
  if (/^(caro|9)$/i.test(name)) return { variant: 'caro', overline: 'ignored' }
  if (name === '8') return { variant: 'caro' }
  const [, exactly, length, gravity, word = 'standard'] = SPELT_OUT.exec(name) ?? []
  const variant = VARIANTS.find((known) => known === word.toLowerCase())
  if (!length || !variant) return undefined
  return { winLength: Number(length), overline: exactly ? 'ignored' : 'wins', gravity: Boolean(gravity), variant }
}

export function readRules(name: string, at: number): InARowOptions {
  const rules = rulesNamed(name)
  if (!rules) throw new Fault(at, `the rules ${describe(name)} are not known; give a preset`)
  return rules
}

export function writeRules({
  fouls = 'none',
  overline,
  winLength = 5,
  gravity,
  variant = 'standard',
}: InARowOptions): string {
  const exactly = overline === 'ignored'
  if (fouls !== 'none') return exactly ? EXACT_RENJU : 'Renju'
  const isFive = winLength === 5 && !gravity
  if (isFive && variant === 'standard') return exactly ? 'Standard' : 'Freestyle'
  if (isFive && variant === 'caro' && exactly) return 'Caro'
  const line = `${exactly ? 'Exactly ' : ''}${winLength} in a row${gravity ? ' with gravity' : ''}`
  return variant === 'standard' ? line : `${line}, ${variant}`
}

/** `undefined` for a result that is void, unknown or prose. */
export function readResult(property: Property): Placed<Result> | undefined {
  const [value, { at }] = [valueOf(property), property]
  if (/^(0|draw)$/i.test(value)) return { winner: null, reason: 'agreed', at }
  const [, side, reason] = /^([BW])\+([RTF](?=$|ESIGN|IME|ORFEIT))?/.exec(value.toUpperCase()) ?? []
  if (side) return { winner: SIDES.indexOf(side) as Colour, reason: REASONS[reason as keyof typeof REASONS], at }
  return undefined
}

export function writeResult({ winner, reason }: Result): string {
  const letter = Object.entries(REASONS).find(([, known]) => known === reason)?.[0] ?? ''
  return winner === null ? '0' : `${SIDES[winner]}+${letter}`
}
