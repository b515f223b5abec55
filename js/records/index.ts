import { type AnyInARow, InARow, type InARowOptions, type InARowPreset } from 'gridplay'
import { fieldsOf, invalid, oneOf, text as textUpTo } from '../core/arguments'
import { GameError } from '../core/error'
import { played } from './played'
import { PSQ_START, readPsq, writePsq } from './psq'
import { replay } from './replay'
import { readSgf, writeSgf } from './sgf'
import { TREE_START } from './sgf-tree'
import { Fault, type Reading, type Transcript } from './transcript'

const MAX_LENGTH = 4 * 2 ** 20
const MAX_GAMES = 10_000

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
function transcripts(text: string, reading: Reading): Iterable<Transcript> {
  const [sgf, psq] = [text.search(TREE_START), text.search(PSQ_START)]
  if (psq >= 0 && (sgf < 0 || psq < sgf)) return readPsq(text, reading)
  if (sgf >= 0) return readSgf(text, reading)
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
 *
 * Throws `INVALID_BOARD`, with the line and column, for a game of Go, a damaged file or an illegal move.
 */
export function readRecord(text: string, options?: InARowPreset | InARowOptions): InARow[] {
  const checked = textUpTo(MAX_LENGTH)('text', text)
  const [chosen, reading] = checkOptions(options)
  const games: InARow[] = []
  try {
    for (const transcript of transcripts(checked, reading)) {
      if (games.length === MAX_GAMES) throw new GameError('TOO_LARGE', `text must have at most ${MAX_GAMES} games`)
      games.push(replay(transcript, chosen))
    }
    return games
  } catch (error) {
    for (const game of games) game.dispose()
    throw error instanceof Fault ? toError(error, checked) : error
  }
}

function endsAlike(game: AnyInARow, text: string): boolean {
  let read: InARow | undefined
  try {
    ;[read] = readRecord(text)
    return read?.state.endReason === game.state.endReason
  } catch {
    return false
  } finally {
    read?.dispose()
  }
}

/**
 * The round on the board as a file, without its undone moves. Throws `INVALID_BOARD` where that would read back as
 * another game: PSQ holds only gomoku, exactly five and renju, with no set-up, pass, resignation, forfeit or agreed
 * draw. SGF holds up to 52×52.
 */
export function writeRecord(game: AnyInARow, format: 'sgf' | 'psq'): string {
  if ((game as Partial<AnyInARow> | null)?.gameName !== 'in-a-row') throw invalid('game', 'an InARow', game)
  const text = (oneOf('sgf', 'psq')('format', format) === 'sgf' ? writeSgf : writePsq)(played(game))
  if (game.options.fouls === 'none' || endsAlike(game, text)) return text
  const cause = "this round was stored under an older reading of renju's threes, and a file would end otherwise"
  throw new GameError('INVALID_BOARD', `${cause}; keep its save()`)
}
