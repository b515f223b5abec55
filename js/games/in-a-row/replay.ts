import { Replay } from '../../core/replay'
import { bindHandlers } from '../../core/observable'
import { AnyInARow } from './rules'
import type { InARowSettings, InARowState } from './types'

/** A replay of an in-a-row game. Its reading methods tell of the position on show, as a game's do. */
export class InARowReplay extends Replay<InARowState, InARowSettings> {
  declare readonly moves: AnyInARow['moves']
  declare readonly legalMoves: AnyInARow['legalMoves']
  declare readonly forbiddenMoves: AnyInARow['forbiddenMoves']
  declare readonly winningLines: AnyInARow['winningLines']
  declare readonly isWinningCell: AnyInARow['isWinningCell']
  declare readonly cellName: AnyInARow['cellName']
}

// They need only `options` and a handle to call, which a replay has too.
for (const name of ['moves', 'legalMoves', 'forbiddenMoves', 'winningLines', 'isWinningCell', 'cellName', 'toMoves']) {
  Object.defineProperty(InARowReplay.prototype, name, Object.getOwnPropertyDescriptor(AnyInARow.prototype, name)!)
}
bindHandlers(InARowReplay.prototype)
