// The computer's move, for a game of either entry.
import { oneOf, record, seed } from '../../core/arguments'
import { toMove } from '../../core/game'
import type { Move } from '../../core/types'
import { fromValue } from '../../runtime/binding'
import { signal, timeMs } from '../../runtime/jobs/arguments'
import type { AnyInARow } from './rules'
import { search } from './search'

export const opponentOptions = record({ level: oneOf(1, 2, 3, 4, 5), timeMs, seed, signal })

/** On a slow or busy machine, the fixed work of a move would keep a player waiting many times as long. */
const LONGEST_MOVE_MS = 2000

export async function bestMove(game: AnyInARow, options: unknown): Promise<Move | null> {
  const [{ cols }, saved, needs] = [game.options, game.save(), game.searchNeeds()]
  const { level = 5, seed, ...limits } = opponentOptions('options', options)
  const numbers = seed === undefined && limits.timeMs === undefined ? [level, LONGEST_MOVE_MS] : [level]
  const job = { task: 'bestMove', saved, seed, numbers, needs, reads: level === 5 }
  // A win in one is not worth the wait for the network.
  const mayHurry = level === 5 && needs[1] === 'network' && !limits.signal?.aborted
  const win = mayHurry ? game.read().call((handle) => handle.winningMove()) : null
  const cell = win ?? fromValue<number | null>(await search(job, limits))
  return cell === null ? null : toMove(cell, cols)
}
