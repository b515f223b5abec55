// The computer's move, for a game of either entry.
import { searching } from '#searching'
import { oneOf, record, seed } from '../../core/arguments'
import { toMove } from '../../core/cells'
import type { Move } from '../../core/types'
import { fromValue } from '../../runtime/binding'
import { signal, timeMs } from '../../runtime/jobs/arguments'
import type { AnyInARow } from './rules'
import { positionOf } from './search'
import type { OpeningChoice } from './types'

export const opponentOptions = record({ level: oneOf(1, 2, 3, 4, 5), timeMs, seed, signal })

export async function bestMove(
  game: AnyInARow,
  { level = 5, ...options }: ReturnType<typeof opponentOptions>,
): Promise<Move | OpeningChoice | null> {
  const [{ cols, openingPhase }, position] = [game.state, positionOf(game)]
  // A win in one is not worth the wait for the network.
  const win = level === 5 && position.needs[1] === 'network' ? position.needs[2] : null
  // Any level judges an opening by the network.
  const reads = level === 5 || !!openingPhase
  const found =
    win ??
    fromValue<number | [OpeningChoice] | null>(
      await (await searching()).chooseMove({ ...position, reads }, level, options),
    )
  return typeof found === 'number' ? toMove(found, cols) : found && found[0]
}
