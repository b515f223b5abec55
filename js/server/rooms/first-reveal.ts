import { Minesweeper, type Move } from 'gridplay'
import { GameError } from '../../core/error'
import type { Ruling } from '../../protocol/messages'
import type { Laid, Unlaid } from './mine-layer'
import { MinesweeperMatch } from './minesweeper-match'
import type { Transaction } from './transaction'

const MAX_SEARCHES = 5

type Postponed = Unlaid & { revision: number }

/** A first reveal may need a no-guess board. The search runs elsewhere, and counts if the game is still as it was. */
export async function firstReveal(
  cell: Move,
  judge: (prepare: (transaction: Transaction) => Postponed | undefined) => Promise<Ruling | Postponed>,
  lay: (unlaid: Unlaid) => Promise<Laid>,
): Promise<Ruling> {
  let laid: { from: string; save: string } | undefined
  for (let search = 0; ; search++) {
    const ruling = await judge(({ room: { match, ready }, revision }) => {
      if (ready || !(match instanceof MinesweeperMatch) || !match.needsSearch()) return undefined
      const save = match.game.save()
      if (save !== laid?.from) return { save, reveal: cell, start: match.start, revision }
      return void match.replaceGame(Minesweeper.load(laid.save))
    })
    if (!('save' in ruling)) return ruling
    if (search === MAX_SEARCHES) throw new GameError('UNAVAILABLE', 'the room is too busy')
    const outcome = await lay(ruling)
    if ('refusal' in outcome) return { refusal: outcome.refusal, revision: ruling.revision }
    laid = { from: ruling.save, save: outcome.save }
  }
}
