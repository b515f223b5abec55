// Points, moves and set-up stones in SGF. A point is a letter for its column and one for its row, from the top left.
import type { Move, Size } from 'gridplay'
import { describe } from '../core/arguments'
import { property, valueOf } from './sgf-tree'
import { BLACK, Fault, type Placed, type Ply, type Property, type SgfNode, type Stone, WHITE } from './transcript'

export const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
export const SIDES = 'BW'

/** How often a game may set up its whole board, which bounds the work that rectangles can ask for. */
const MAX_COATS = 8

export const isMove = ({ name }: Property): boolean => name === 'B' || name === 'W'
export const isSetUp = ({ name, raw }: Property): boolean => /^A[BWE]$/.test(name) && raw.trim() !== ''

export const writePoint = ({ row, col }: Move): string => LETTERS.charAt(col) + LETTERS.charAt(row)

export const nodeOf = ({ colour, move }: Ply): SgfNode => ({
  properties: [property(SIDES[colour]!, move ? writePoint(move) : '')],
  children: [],
})

function readPoint(point: string, at: number, { rows, cols }: Size): Move {
  const [col, row] = [LETTERS.indexOf(point.charAt(0)), LETTERS.indexOf(point.charAt(1))]
  if (point.length === 2 && col >= 0 && col < cols && row >= 0 && row < rows) return { row, col }
  const last = writePoint({ row: Math.min(rows, LETTERS.length) - 1, col: Math.min(cols, LETTERS.length) - 1 })
  throw new Fault(at, `expected a point from aa to ${last}, got ${describe(point)}`)
}

/** The move or pass of a node, if it has one. */
export function readPly({ properties }: SgfNode, size: Size): Placed<Ply> | undefined {
  const [move, second] = properties.filter(isMove)
  if (second) throw new Fault(second.at, 'a node holds one move; put ";" between two')
  if (!move) return undefined
  const [value, { name, at }] = [valueOf(move), move]
  const isPass = value === '' || (value === 'tt' && size.rows <= 19 && size.cols <= 19)
  return { colour: name === 'B' ? BLACK : WHITE, move: isPass ? null : readPoint(value, at, size), at }
}

/**
 * The stones that `AB` and `AW` add and `AE` takes away, as points or as rectangles such as `aa:cb`. A node overwrites
 * those before it, but may not contradict itself.
 */
export function readSetUp(nodes: SgfNode[], size: Size): Stone[] {
  const points = new Map<number, Move & { name: string; node: SgfNode }>()
  let room = MAX_COATS * size.rows * size.cols
  for (const node of nodes) {
    for (const found of node.properties.filter(isSetUp)) {
      const { name, at } = found
      const corners = valueOf(found).split(/:([^]*)/, 2)
      const [from, to = from] = corners.map((point) => readPoint(point, at, size)) as [Move, Move?]
      for (let row = Math.min(from.row, to.row); row <= Math.max(from.row, to.row); row++) {
        for (let col = Math.min(from.col, to.col); col <= Math.max(from.col, to.col); col++) {
          const before = points.get(row * size.cols + col)
          if (before?.node === node && /ABAW|AWAB/.test(before.name + name)) {
            throw new Fault(at, `the point ${writePoint({ row, col })} is set up twice`)
          }
          if (room-- === 0) throw new Fault(at, `the board is set up more than ${MAX_COATS} times over`)
          points.set(row * size.cols + col, { row, col, name, node })
        }
      }
    }
  }
  const stones = [...points.values()].filter(({ name }) => name !== 'AE')
  return stones.map(({ row, col, name }) => ({ row, col, colour: name === 'AB' ? BLACK : WHITE }))
}
