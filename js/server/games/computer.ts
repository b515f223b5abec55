// What a computer player decides. `rooms/computers.ts` finds it the time to think.
import { InARow, type Level, type Move, type OpeningChoice } from 'gridplay'
import type { Action } from '../../protocol/messages'
import type { HostedRoom } from './hosted-room'
import type { Transaction } from './transaction'

/** It takes a draw that is proven, or where it expects no more than this of a game in which a win is 1. */
const DRAWS_BELOW = 0.4
/** In a game that counts, only after this many pieces, or on a small board a quarter of its cells. */
const PIECES_FOR_DRAW = 20
/** On the clock, it spends at most this part of its time on a move. */
const PART_OF_CLOCK = 0.25

/** What a computer player has to think about. */
export interface Question {
  seat: number
  level: Level
  save: string
  /** Tells one position of the room from another. */
  position: string
  about: 'move' | 'draw'
  mostMs: number
}

/** What it has found out about a position so far. */
export interface Thoughts {
  position: string
  /** `null` is a pass. */
  move?: Move | OpeningChoice | null
  moveMs?: number
  takesDraw?: boolean
}

/** Answers what needs no search. It lets nobody out of a result that counts, and gives no draw for nothing. */
export function answerAtOnce(transaction: Transaction): void {
  const { room, now } = transaction
  const { pending, seats, counts } = room
  const seat = pending && seats.ofComputer()
  if (!seat || (pending.kind === 'draw' && !isEarlyForDraw(room))) return
  const answers = {
    undo: { type: 'answerUndo', accept: true },
    rematch: { type: 'answerRematch', accept: !counts || !room.isUnderway() },
    draw: { type: 'answerDraw', accept: false },
  } as const
  transaction.apply({ type: 'computer', seat, action: answers[pending.kind], at: now })
}

function isEarlyForDraw(room: HostedRoom): boolean {
  const { rows, cols, moveCount } = room.match.duel!.game.state
  return !room.isUnderway() || (room.counts && moveCount < Math.min(PIECES_FOR_DRAW, (rows * cols) / 4))
}

const positionOf = ({ round, match }: HostedRoom) => `${round} ${match.duel!.game.notation()}`

/** Does what the thoughts allow, if they are of this position, and returns what is left to think about. */
export function actOn(transaction: Transaction, thoughts: Thoughts | undefined): Question | undefined {
  const { room, now } = transaction
  const seat = room.computerToAct()
  if (!seat) return undefined
  const position = positionOf(room)
  const { move, moveMs = 0, takesDraw } = thoughts?.position === position ? thoughts : ({} as Thoughts)
  const { clock } = room.timing
  if (room.pending && takesDraw !== undefined) {
    transaction.apply({ type: 'computer', seat, action: { type: 'answerDraw', accept: takesDraw }, at: now })
  } else if (!room.pending && move !== undefined) {
    // Its clock pays for its thinking, and not for the wait for a core.
    if (clock?.running) transaction.apply({ type: 'excuse', from: Math.min(now, clock.since + moveMs), to: now })
    const action: Action =
      move && typeof move === 'object' ? { type: 'play', row: move.row, col: move.col } : { type: move ?? 'pass' }
    const refusal = transaction.apply({ type: 'computer', seat, action, at: now })
    if (typeof refusal === 'string') throw new Error(`a computer player's move was refused with ${refusal}`)
    return undefined
  } else {
    const [level, save] = [room.seats.at(seat)!.computer!, room.match.game.save()]
    const mostMs = clock ? clock.remainingMs[seat - 1]! * PART_OF_CLOCK : Infinity
    return { seat, level, save, position, about: room.pending ? 'draw' : 'move', mostMs }
  }
  return actOn(transaction, thoughts)
}

/** Searches off the calling thread, and adds what it finds to the thoughts. */
export async function think(
  { seat, level, save, position, about }: Question,
  before: Thoughts | undefined,
  limits: { timeMs: number; signal: AbortSignal },
): Promise<Thoughts> {
  const thoughts = before?.position === position ? before : { position }
  const [game, began] = [InARow.load(save), performance.now()]
  try {
    if (about === 'move') {
      const move = await game.bestMove({ level, ...limits })
      return { ...thoughts, move, moveMs: Math.round(performance.now() - began) }
    }
    const { outcome, expectedScore } = await game.evaluate(limits)
    const expected = game.state.turn === seat ? expectedScore : 1 - expectedScore
    return { ...thoughts, takesDraw: outcome === 'draw' || expected <= DRAWS_BELOW }
  } finally {
    game.dispose()
  }
}
