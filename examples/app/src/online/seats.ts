import type { AnyRoom } from 'gridplay/client'
import type { Player } from 'gridplay'
import { SIDES, skinFor } from '../in-a-row/skin'

/** The rooms that the app creates have two seats. */
export const SEATS = [1, 2] as const

export function seatName(room: AnyRoom, seat: number): string {
  return room.game === 'in-a-row' ? SIDES[skinFor(room.options)][seat as Player] : `Player ${seat}`
}

export function presenceOf(room: AnyRoom, seat: number): 'here' | 'away' | 'free seat' {
  const player = room.players.find((taken) => taken.seat === seat)
  if (!player) return 'free seat'
  return player.connected ? 'here' : 'away'
}
