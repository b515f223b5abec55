// SGF: `(;GM[4]SZ[15];B[hh];W[ig])`. A point is a letter for its column and one for its row, from the top left.
import type { Move, Size } from 'gridplay'
import { describe } from '../core/arguments'
import { GameError } from '../core/error'
import type { Played } from './played'
import { checkGame, readRules, writeRules } from './sgf-rules'
import { type MainLine, mainLines, type Property } from './sgf-tree'
import {
  BLACK,
  type Colour,
  Fault,
  type Placed,
  type Ply,
  type Reading,
  type Result,
  type Stone,
  type Transcript,
  WHITE,
} from './transcript'

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const SIDES = 'BW'
const REASONS = { R: 'resigned', T: 'timeout', F: 'abandoned' } as const

export function* readSgf(text: string, reading: Reading): Generator<Transcript> {
  for (const line of mainLines(text)) yield transcribe(line, reading)
}

function transcribe({ at, properties }: MainLine, reading: Reading): Transcript {
  const [game, sized, rules, result] = ['GM', 'SZ', 'RU', 'RE'].map((name) => single(properties, name))
  const stated = sized && readSize(sized)
  checkGame(game, stated, properties, at)
  const size = stated ?? { ...reading.size, at }
  const plies = readPlies(properties, size)
  const firstMove = properties.find(isMove)?.node ?? Infinity
  const turn = properties.filter(({ name, node }) => name === 'PL' && node <= firstMove).pop()
  return {
    size,
    options: rules && !reading.hasPreset ? readRules(rules) : {},
    setUp: readSetUp(properties, size, firstMove),
    turn: turn ? readColour(turn) : plies[0]?.colour,
    plies,
    result: result && readResult(result),
  }
}

/** The property of a name that a game has once. Some editors repeat it, which is harmless if it says the same. */
function single(properties: Property[], name: string): Property | undefined {
  const [first, ...rest] = properties.filter((property) => property.name === name)
  const rival = rest.find(({ value }) => value !== first?.value)
  if (rival) throw new Fault(rival.at, `${name} is given twice`)
  return first
}

function readSize({ value, at }: Property): Placed<Size> {
  const [, cols, rows = cols] = /^(\d{1,9})(?:\s*:\s*(\d{1,9}))?$/.exec(value) ?? []
  const size = { rows: Number(rows), cols: Number(cols), at }
  if ([size.rows, size.cols].every((side) => side >= 1 && side <= LETTERS.length)) return size
  throw new Fault(at, `expected a size from 1 to ${LETTERS.length}, got ${describe(value)}`)
}

function readColour({ value, at }: Property): Colour {
  if (/^[bw12]$/i.test(value)) return /[b1]/i.test(value) ? BLACK : WHITE
  throw new Fault(at, `expected B or W, got ${describe(value)}`)
}

function readPoint(point: string, at: number, { rows, cols }: Size): Move {
  const [col, row] = [LETTERS.indexOf(point.charAt(0)), LETTERS.indexOf(point.charAt(1))]
  if (point.length === 2 && col >= 0 && col < cols && row >= 0 && row < rows) return { row, col }
  const last = writePoint({ row: Math.min(rows, LETTERS.length) - 1, col: Math.min(cols, LETTERS.length) - 1 })
  throw new Fault(at, `expected a point from aa to ${last}, got ${describe(point)}`)
}

function isMove({ name }: Property): boolean {
  return name === 'B' || name === 'W'
}

function readPlies(properties: Property[], size: Size): Placed<Ply>[] {
  // Unknown properties are skipped, but a misspelt move must not be. The root has such names for teams and countries.
  const misspelt = properties.find(
    ({ name, value, node }) => node > 0 && /^[BW]./.test(name) && /^[a-z]{2}$/i.test(value),
  )
  if (misspelt) throw new Fault(misspelt.at, `expected a move as B or W, got ${describe(misspelt.name)}`)
  return properties.filter(isMove).map(({ name, value, node, at }, index, moves) => {
    if (moves[index - 1]?.node === node) throw new Fault(at, 'a node holds one move; put ";" between two')
    const isPass = value === '' || (value === 'tt' && size.rows <= 19 && size.cols <= 19)
    return { colour: name === 'B' ? BLACK : WHITE, move: isPass ? null : readPoint(value, at, size), at }
  })
}

/** The stones that `AB` and `AW` add and `AE` takes away, as points or as rectangles such as `aa:cb`. */
function readSetUp(properties: Property[], size: Size, firstMove: number): Stone[] {
  const stones = new Map<number, Stone>()
  const emptied = new Set<number>()
  for (const { name, value, node, at } of properties) {
    if (!/^A[BWE]$/.test(name) || value === '') continue
    if (node > firstMove) throw new Fault(at, 'stones are set up after the first move')
    const [from, to = from] = value.split(/:([^]*)/, 2).map((point) => readPoint(point, at, size)) as [Move, Move?]
    for (let row = Math.min(from.row, to.row); row <= Math.max(from.row, to.row); row++) {
      for (let col = Math.min(from.col, to.col); col <= Math.max(from.col, to.col); col++) {
        const cell = row * size.cols + col
        // Naming no point over and over also bounds the work that rectangles can ask for.
        if ((name === 'AE' ? emptied : stones).has(cell)) {
          throw new Fault(at, `the point ${writePoint({ row, col })} is set up twice`)
        }
        if (name === 'AE') {
          emptied.add(cell)
          stones.delete(cell)
        } else {
          stones.set(cell, { row, col, colour: name === 'AB' ? BLACK : WHITE })
        }
      }
    }
  }
  return [...stones.values()]
}

/** `undefined` for a result that is void, unknown or prose. */
function readResult({ value, at }: Property): Placed<Result> | undefined {
  if (/^(0|draw)$/i.test(value)) return { winner: null, at }
  const [, side, reason] = /^([BW])\+([RTF](?=$|ESIGN|IME|ORFEIT))?/.exec(value.toUpperCase()) ?? []
  if (side) return { winner: SIDES.indexOf(side) as Colour, reason: REASONS[reason as keyof typeof REASONS], at }
  return undefined
}

function writePoint({ row, col }: Move): string {
  return LETTERS.charAt(col) + LETTERS.charAt(row)
}

function writeResult({ winner, reason }: Result): string {
  const letter = Object.entries(REASONS).find(([, known]) => known === reason)?.[0] ?? ''
  return winner === null ? '0' : `${SIDES[winner]}+${letter}`
}

export function writeSgf({ options, setUp, turn, plies, result }: Played): string {
  const { rows, cols } = options
  if (Math.max(rows, cols) > LETTERS.length) {
    throw new GameError('TOO_LARGE', `SGF holds at most ${LETTERS.length} × ${LETTERS.length}, got ${rows} × ${cols}`)
  }
  let root = `FF[4]GM[4]CA[UTF-8]SZ[${rows === cols ? cols : `${cols}:${rows}`}]RU[${writeRules(options)}]`
  if (result) root += `RE[${writeResult(result)}]`
  for (const side of [BLACK, WHITE]) {
    const points = setUp.filter(({ colour }) => colour === side).map(writePoint)
    if (points.length > 0) root += `A${SIDES[side]}[${points.join('][')}]`
  }
  if (setUp.length > 0 || turn === WHITE) root += `PL[${SIDES[turn]}]`
  const nodes = plies.map(({ colour, move }) => `\n;${SIDES[colour]}[${move ? writePoint(move) : ''}]`)
  return `(;${root}${nodes.join('')})\n`
}
