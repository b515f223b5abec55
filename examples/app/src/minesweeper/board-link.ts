import { Minesweeper } from 'gridplay'
import { checkDrawable } from '../board/limits'
import { MINESWEEPER } from '../pages'
import { linkTo } from '../route'

/** A link that lays the same mines: options, seed and first click. Null until all three are known. */
export function boardLink({ options, seed, startCell }: Minesweeper): string | null {
  if (seed === null || !startCell) return null
  return linkTo(MINESWEEPER.id, {
    rows: String(options.rows),
    cols: String(options.cols),
    mines: String(options.mines),
    ...(options.noGuess && { noGuess: '1' }),
    seed,
    row: String(startCell.row),
    col: String(startCell.col),
  })
}

/** The linked board, its first click made. Throws when the link does not describe one. */
export function openBoardLink(query: URLSearchParams): Minesweeper {
  function whole(name: string): number {
    const text = query.get(name) ?? ''
    if (!/^\d+$/.test(text)) throw new Error(`Its "${name}" is missing or is not a whole number.`)
    return Number(text)
  }

  const size = { rows: whole('rows'), cols: whole('cols'), mines: whole('mines') }
  checkDrawable(size)
  const game = new Minesweeper({ ...size, noGuess: query.get('noGuess') === '1', seed: query.get('seed') ?? '' })
  if (!game.reveal(whole('row'), whole('col')).ok) throw new Error('No board without guesses was found for it.')
  return game
}
