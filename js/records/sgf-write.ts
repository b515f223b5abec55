// A game as SGF: a new tree, or that of its file with the game's moves as the main line.
import type { InARowOptions, Size } from 'gridplay'
import { invalid } from '../core/arguments'
import { GameError } from '../core/error'
import { INFO_PROPERTIES, readInfo } from './game-record'
import { holdsNoStep, pathOf, promoted } from './main-line'
import type { Played } from './played'
import { LETTERS, nodeOf, SIDES, writePoint } from './sgf-points'
import { readResult, rulesNamed, writeResult, writeRules } from './sgf-rules'
import { mainLine, property, valueOf, writeTree } from './sgf-tree'
import { BLACK, type Ply, type Result, type SgfNode, type Transcript, WHITE } from './transcript'
import type { RecordInfo } from './types'

const writeSize = ({ rows, cols }: Size): string => (rows === cols ? `${cols}` : `${cols}:${rows}`)
const isSame = (one?: Result, other?: Result): boolean => one?.winner === other?.winner && one?.reason === other?.reason

/** A tree for a game that has none, with these moves. */
function newTree({ options, setUp, turn }: Played, plies: Ply[], info: RecordInfo = {}): SgfNode {
  const stated = { FF: '4', GM: '4', SZ: writeSize(options), RU: writeRules(options) }
  const root: SgfNode = {
    properties: Object.entries(stated).map(([name, value]) => property(name, value)),
    children: plies.reduceRight<SgfNode[]>((children, ply) => [{ ...nodeOf(ply), children }], []),
  }
  for (const side of [BLACK, WHITE]) {
    const points = setUp.filter(({ colour }) => colour === side).map(writePoint)
    root.properties.push(...points.map((point, at) => ({ ...property(`A${SIDES[side]}`, point), isListed: at > 0 })))
  }
  if (setUp.length > 0 || turn === WHITE) set([root], 'PL', SIDES[turn]!)
  setInfo([root], info)
  return root
}

/** Gives a property of the game this value where it stands on the line, or else in the root. An empty one removes it. */
function set(line: SgfNode[], name: string, value: string): void {
  const placeIn = (node: SgfNode) => node.properties.findIndex((found) => found.name === name)
  const home = line.find((node) => placeIn(node) >= 0) ?? line[0]!
  const place = placeIn(home) < 0 ? home.properties.length : placeIn(home)
  for (const node of line) node.properties = node.properties.filter((found) => found.name !== name)
  if (value) home.properties.splice(place, 0, property(name, value))
}

function setInfo(line: SgfNode[], info: RecordInfo): void {
  for (const [field, value] of Object.entries(info)) set(line, INFO_PROPERTIES[field as keyof RecordInfo], value)
}

/** Makes a line state what a reader would otherwise get wrong. A name of rules that only the caller knew stays. */
function stateRules(line: SgfNode[], options: InARowOptions & Size): void {
  const valueIn = (name: string) =>
    line.flatMap((node) => node.properties.filter((found) => found.name === name)).map(valueOf)[0]
  const stated = rulesNamed(valueIn('RU') ?? '')
  if (stated && writeRules(stated) !== writeRules(options)) set(line, 'RU', writeRules(options))
  if (valueIn('SZ') === undefined && writeSize(options) !== '15') set(line, 'SZ', writeSize(options))
  // It is looked for before the syntax is known, so it comes before any text that might pass for it.
  set(line, 'CA', '')
  const { properties } = line[0]!
  const first = properties.findIndex(({ name }) => name !== 'FF' && name !== 'GM')
  properties.splice(Math.max(first, 0), 0, property('CA', 'UTF-8'))
}

/** The fields of `info` that the tree does not say already. A result must be the game's own, if that has one. */
function newsIn(info: RecordInfo, root: SgfNode, { result }: Played): RecordInfo {
  const known = readInfo(root)
  const news = Object.fromEntries(
    Object.entries(info).filter(([field, text]) => text !== known[field as keyof RecordInfo]),
  )
  const own = result && writeResult(result)
  if (
    own &&
    news.result !== undefined &&
    !isSame(readResult(property('RE', news.result)), readResult(property('RE', own)))
  ) {
    throw invalid('result', `the game's own, "${own}"`, news.result)
  }
  return news
}

/** `isSound` tells whether a text can be read. */
export function writeSgf(
  game: Played,
  file: Transcript | undefined,
  info: RecordInfo,
  isSound: (text: string) => boolean,
): string {
  const { options, plies, result, turn } = game
  if (Math.max(options.rows, options.cols) > LETTERS.length) {
    const most = `${LETTERS.length} × ${LETTERS.length}`
    throw new GameError('TOO_LARGE', `SGF holds at most ${most}, got ${options.rows} × ${options.cols}`)
  }
  const root = file?.tree ?? newTree(game, file?.plies ?? [], file?.psq?.info)
  const [path, before, news] = [pathOf(root, plies, options), mainLine(root), newsIn(info, root, game)]
  const endsOtherwise = !!result?.reason && !(plies.length === file?.plies.length && isSame(result, file.result))
  const isChanged = !file || endsOtherwise || path.some((node, depth) => node !== before[depth])

  function write(nodes: SgfNode[]): string {
    const line = promoted(nodes)
    stateRules(line, options)
    if (isChanged || (result && !file.tree)) set(line, 'RE', result ? writeResult(result) : '')
    if (nodes !== path && plies.length === 0) set(line, 'PL', SIDES[turn]!)
    setInfo(line, news)
    return writeTree(line[0]!)
  }

  // The main line goes on with what the file has after the game's last move. Where that cannot follow, an empty node
  // ends it, and the rest becomes a variation.
  const goesOn = !mainLine(path[path.length - 1]!)
    .slice(1)
    .every(holdsNoStep)
  const text = write(path)
  const stops = goesOn && (isChanged || 'result' in news) && (result || !isSound(text))
  return stops ? write([...path, { properties: [], children: [] }]) : text
}
