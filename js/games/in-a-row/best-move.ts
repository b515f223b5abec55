// The computer's move, for a game of either entry.
import { searching } from '#searching'
import { oneOf, record, seed } from '../../core/arguments'
import { toMove } from '../../core/cells'
import type { Move } from '../../core/types'
import { fromValue } from '../../runtime/binding'
import { signal, timeMs } from '../../runtime/jobs/arguments'
import type { AnyInARow } from './rules'

export const opponentOptions = record({ level: oneOf(1, 2, 3, 4, 5), timeMs, seed, signal })

export async function bestMove(
  game: AnyInARow,
  { level = 5, ...options }: ReturnType<typeof opponentOptions>,
): Promise<Move | null> {
  const [{ cols }, saved, needs] = [game.options, game.save(), game.searchNeeds()]
  // A win in one is not worth the wait for the network.
  const win = level === 5 && needs[1] === 'network' ? game.read().call((handle) => handle.winningMove()) : null
  const cell = win ?? fromValue<number | null>(await (await searching()).chooseMove(saved, needs, level, options))
  return cell === null ? null : toMove(cell, cols)
}
