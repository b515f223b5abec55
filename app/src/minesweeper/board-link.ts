import { Minesweeper } from 'gridplay'
import { checkDrawable } from '../ui/limits'
import { MINESWEEPER } from '../pages'
import { linkTo } from '../route'

/** A link that lays the same mines: options, seed and first click. Null until all three are known. */
export function boardLink({ options, seed, startCell }: Minesweeper): string | null {
  if (seed === null || !startCell) return null
  return linkTo(MINESWEEPER.id, {
    v: '2',
    rows: String(options.rows),
    cols: String(options.cols),
    mines: String(options.mines),
    seed,
    row: String(startCell.row),
    col: String(startCell.col),
    // One digit that is always there ends the link: cut anywhere, it is refused, where `col=12` would read as `col=1`.
    noGuess: options.noGuess ? '1' : '0',
  })
}

/** The linked board, its first click made. Rejects when the link does not describe one. */
export async function openBoardLink(query: URLSearchParams, signal: AbortSignal): Promise<Minesweeper> {
  function read(name: string, pattern: RegExp): string {
    const text = query.get(name) ?? ''
    if (!pattern.test(text)) throw new Error(`"${name}" is missing or damaged`)
    return text
  }
  const whole = (name: string) => Number(read(name, /^\d+$/))

  const size = { rows: whole('rows'), cols: whole('cols'), mines: whole('mines') }
  checkDrawable(size)
  // Links without a version leave `noGuess` out unless it is on.
  const noGuess = read('noGuess', query.has('v') ? /^[01]$/ : /^[01]?$/) === '1'
  const game = new Minesweeper({ ...size, noGuess, seed: read('seed', /./) })
  const start = [whole('row'), whole('col')] as const
  if (noGuess) await game.layMines(...start, { signal })
  if (!game.reveal(...start).ok) throw new Error('no board without guesses was found')
  return game
}
