import { Minesweeper } from 'gridplay'
import { GameError } from '../../checks/error'
import type { Refusal } from '../../game/types'
import type { Ruling } from '../../protocol/messages'
import { MinesweeperMatch } from './minesweeper-match'
import type { Transaction } from './transaction'

const MAX_SEARCHES = 5

interface Unlaid {
  save: string
  revision: number
}

/** A first reveal may need a no-guess board. The search runs elsewhere, and counts if the game is still as it was. */
export async function firstReveal(
  judge: (prepare: (transaction: Transaction) => Unlaid | undefined) => Promise<Ruling | Unlaid>,
  lay: (save: string) => Promise<{ save: string } | { refusal: Refusal }>,
): Promise<Ruling> {
  let laid: { from: string; save: string } | undefined
  for (let search = 0; ; search++) {
    const ruling = await judge(({ room: { match }, revision }) => {
      if (!(match instanceof MinesweeperMatch) || !match.needsSearch()) return undefined
      const save = match.game.save()
      return save === laid?.from ? void match.replaceGame(Minesweeper.load(laid.save)) : { save, revision }
    })
    if (!('save' in ruling)) return ruling
    if (search === MAX_SEARCHES) throw new GameError('UNAVAILABLE', 'the room is too busy')
    const outcome = await lay(ruling.save)
    if ('refusal' in outcome) return { refusal: outcome.refusal, revision: ruling.revision }
    laid = { from: ruling.save, save: outcome.save }
  }
}
