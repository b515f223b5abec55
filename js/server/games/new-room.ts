import { randomBytes } from 'node:crypto'
import { GameError } from '../../core/error'
import type { GameRequest } from '../../protocol/messages'
import type { Limits } from '../limits'
import { newClock } from './clock'
import { HostedRoom } from './hosted-room'
import { MATCHES } from './matches'
import { computerSeat } from './seats'

interface Terms {
  limits: Limits
  wantsResults: boolean
  isQuickMatch: boolean
}

/** An empty room for the game that a client asks for, if the limits allow it. The game checks its own options. */
export function newRoom(request: GameRequest, { limits, wantsResults, isQuickMatch }: Terms): HostedRoom {
  const { game, options, seats, clock, computer, listed } = request
  if (typeof options === 'object' && options !== null) {
    if ('seed' in options) {
      throw new GameError('INVALID_ARGUMENT', 'seed is not an option of a room: whoever chose it would know the mines')
    }
    // Before any memory is spent. A side that comes from a preset is small, and counts in the second check.
    const { rows, cols } = options as Record<string, unknown>
    checkCells(sideOrOne(rows) * sideOrOne(cols), 'cells', limits)
  }
  const match = MATCHES[game].create(wantsResults ? { ...(options as object), record: true } : options)
  const chosen = match.game.options
  checkCells(chosen.rows * chosen.cols, 'cells', limits)
  if (match.generator) checkCells(chosen.rows * chosen.cols, 'noGuessCells', limits)
  // Friends can tell each other to move.
  const hasStrangers = isQuickMatch || listed
  return new HostedRoom(match, {
    seats: computer ? [null, computerSeat(computer.level)] : Array.from({ length: seats }, () => null),
    clock: clock && newClock(clock),
    firstMoveMs: clock || hasStrangers ? limits.graceMs : undefined,
    turnMs: hasStrangers && !clock ? limits.turnMs : undefined,
    ready: isQuickMatch ? [] : undefined,
    listed,
    counts: clock !== undefined || wantsResults,
    nonce: randomBytes(9).toString('base64url'),
    recordedAt: chosen.record ? 0 : undefined,
  })
}

const sideOrOne = (side: unknown) => (Number.isInteger(side) && (side as number) > 0 ? (side as number) : 1)

function checkCells(cells: number, limit: 'cells' | 'noGuessCells', limits: Limits): void {
  if (cells <= limits[limit]) return
  throw new GameError(
    'TOO_LARGE',
    `the board has ${cells} cells, and this server allows ${limits[limit]} (limits.${limit})`,
  )
}
