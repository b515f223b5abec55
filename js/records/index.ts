import { type AnyInARow, InARow, type InARowOptions, type InARowPreset } from 'gridplay'
import { type Check, fieldsOf, invalid, isAbsent, oneOf, record, text as textUpTo } from '../core/arguments'
import { GameError } from '../core/error'
import { decode, type Decoded } from './encoding'
import { INFO_PROPERTIES, toRecord } from './game-record'
import { played, startsAlike } from './played'
import { PSQ_START, readPsq, writePsq } from './psq'
import { replay } from './replay'
import { readSgf } from './sgf-read'
import { TREE_START } from './sgf-tree'
import { writeSgf } from './sgf-write'
import { Fault, type Reading, type Transcript } from './transcript'
import type { GameRecord, RecordInfo } from './types'

export type { GameRecord, RecordInfo, RecordNode } from './types'

const MAX_GAMES = 10_000
const MAX_INFO_LENGTH = 2 ** 16

/** What a game keeps of its file. The record is built when it is first asked for. */
type Kept = Transcript & { record?: GameRecord }

/** The options that are set. The engine checks them here, so that a mistake in them is never blamed on the file. */
function checkOptions(options: unknown): [InARowOptions, Reading] {
  const given = typeof options === 'string' ? { preset: options } : options === undefined ? {} : options
  const entries = Object.entries(fieldsOf('options', given)).filter(([, value]) => value !== undefined)
  const chosen: InARowOptions = Object.fromEntries(entries)
  const trial = new InARow({ preset: 'gomoku', ...chosen })
  const { rows, cols } = trial.options
  trial.dispose()
  return [chosen, { size: { rows, cols }, hasPreset: 'preset' in chosen }]
}

/** Whichever format starts first, since a name or a comment may hold the start of the other. */
function transcripts(decoded: Decoded, reading: Reading): Iterable<Transcript> {
  const { text } = decoded
  const [sgf, psq] = [text.search(TREE_START), text.search(PSQ_START)]
  if (psq >= 0 && (sgf < 0 || psq < sgf)) return readPsq(text, reading)
  if (sgf >= 0) return readSgf(decoded, reading)
  throw new Fault(0, 'expected SGF, which starts with "(;", or PSQ, which starts with "Piskvorky" and a size')
}

function toError({ at, message }: Fault, text: string): GameError {
  const lines = text.slice(0, at).split(/\r\n?|\n/)
  const column = (lines[lines.length - 1]?.length ?? 0) + 1
  return new GameError('INVALID_BOARD', `line ${lines.length}, column ${column}: ${message}`)
}

/**
 * The games of an SGF file, each along its main line, or of a PSQ file. The size comes from the file. So do the
 * rules, which are gomoku's if it names none; a preset replaces them, and other `options` go over them. Black is the starter.
 * Bytes are decoded as the file's `CA` says, by default as UTF-8.
 *
 * Throws `INVALID_BOARD`, with the line and column, for a game of Go, a damaged file or an illegal move.
 */
export function readRecord(data: string | Uint8Array | ArrayBuffer, options?: InARowPreset | InARowOptions): InARow[] {
  const decoded = decode(data)
  const [chosen, reading] = checkOptions(options)
  const games: InARow[] = []
  try {
    for (const transcript of transcripts(decoded, reading)) {
      if (games.length === MAX_GAMES) throw new GameError('TOO_LARGE', `data must have at most ${MAX_GAMES} games`)
      const game = replay(transcript, chosen)
      game.use().source.file = transcript
      games.push(game)
    }
    return games
  } catch (error) {
    for (const game of games) game.dispose()
    throw error instanceof Fault ? toError(error, decoded.text) : error
  }
}

function fileOf(game: AnyInARow): Kept | undefined {
  if ((game as Partial<AnyInARow> | null)?.gameName !== 'in-a-row') throw invalid('game', 'an InARow', game)
  return game.use().source.file as Kept | undefined
}

/**
 * The players, comments and variations of the file that a game, or its original, was read from; else `null`. Play does
 * not change it, and `save()` does not hold it.
 */
export function recordOf(game: AnyInARow): GameRecord | null {
  const file = fileOf(game)
  return file ? (file.record ??= toRecord(file)) : null
}

/** How the game in a text ends, or `undefined` if it cannot be read. */
function endOf(text: string, options?: InARowOptions): string | null | undefined {
  try {
    const [game] = readRecord(text, options) as [InARow]
    const { endReason } = game.state
    game.dispose()
    return endReason
  } catch {
    return undefined
  }
}

function checkInfo(info: unknown): RecordInfo {
  const checks = Object.keys(INFO_PROPERTIES).map((field) => [field, textUpTo(MAX_INFO_LENGTH)])
  return record<RecordInfo>(Object.fromEntries(checks) as Record<keyof RecordInfo, Check<string>>)('info', info)
}

/**
 * The round on the board as a file. A game that was read keeps all that its file held, undone moves too, and other
 * moves become the main line. `info` goes over the file's, and an empty field removes one.
 *
 * Throws `INVALID_BOARD` for a game that the format cannot hold: PSQ holds only gomoku, exactly five, renju and caro,
 * with no set-up, pass, resignation, forfeit or agreed draw. SGF holds up to 52×52, and neither Connect6 nor Swap2.
 */
export function writeRecord(game: AnyInARow, format: 'sgf', info?: RecordInfo): string
/** As PSQ, a game has only the moves on the board. One that was read from PSQ keeps its names and times. */
export function writeRecord(game: AnyInARow, format: 'sgf' | 'psq'): string
export function writeRecord(game: AnyInARow, format: 'sgf' | 'psq', info?: RecordInfo): string {
  const [kept, isSgf] = [fileOf(game), oneOf('sgf', 'psq')('format', format) === 'sgf']
  if (!isSgf && !isAbsent(info)) throw invalid('info', 'left out, as only SGF holds it', info)
  const round = played(game)
  const file = kept && startsAlike(round, kept) ? kept : undefined
  const isSound = (text: string) => endOf(text, { preset: 'gomoku', ...game.options }) !== undefined
  const write = (told: RecordInfo) => (isSgf ? writeSgf(round, file, told, isSound) : writePsq(round, file))
  if (kept || game.options.fouls === 'none' || endOf(write({})) === game.state.endReason) return write(checkInfo(info))
  const cause = "this round was stored under an older reading of renju's threes, and a file would end otherwise"
  throw new GameError('INVALID_BOARD', `${cause}; keep its save()`)
}
