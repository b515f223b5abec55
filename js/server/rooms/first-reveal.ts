import { GameError } from '../../core/error'
import type { Action, Ruling } from '../../protocol/messages'
import type { Unlaid } from '../games/match'
import type { Transaction } from '../games/transaction'
import type { Laid } from './mine-layer'

const MAX_SEARCHES = 5

type Postponed = Unlaid & { revision: number }

type Judge = (prepare?: (transaction: Transaction) => Postponed | undefined) => Promise<Ruling | Postponed>

/** A reveal may need a no-guess board. The search runs elsewhere, and counts if the game is still as it was. */
export function withBoard(action: Action, judge: Judge, lay: (unlaid: Unlaid) => Promise<Laid>): Promise<Ruling> {
  return action.type === 'reveal' ? firstReveal(action, judge, lay) : (judge() as Promise<Ruling>)
}

async function firstReveal(action: Action, judge: Judge, lay: (unlaid: Unlaid) => Promise<Laid>): Promise<Ruling> {
  let laid: { from: string; save: string } | undefined
  for (let search = 0; ; search++) {
    const ruling = await judge(({ room: { match, pairing }, revision }) => {
      const unlaid = pairing.isOpen() ? undefined : match.generator?.unlaid(action)
      if (!unlaid) return undefined
      return unlaid.save === laid?.from ? void match.generator!.lay(laid.save) : { ...unlaid, revision }
    })
    if (!('save' in ruling)) return ruling
    if (search === MAX_SEARCHES) throw new GameError('UNAVAILABLE', 'the room is too busy')
    const outcome = await lay(ruling)
    if ('refusal' in outcome) return { refusal: outcome.refusal, revision: ruling.revision }
    laid = { from: ruling.save, save: outcome.save }
  }
}
