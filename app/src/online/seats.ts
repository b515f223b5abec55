import type { AnyRoom } from 'gridplay/client'

/** The rooms that the app creates have two seats. */
export const SEATS = [1, 2] as const
export type Seat = (typeof SEATS)[number]

export function presenceOf(room: AnyRoom, seat: number): 'here' | 'away' | 'free' {
  const player = room.players.find((taken) => taken.seat === seat)
  if (!player) return 'free'
  return player.connected ? 'here' : 'away'
}
