export { GameError } from '../checks/error'
export type { GameName, Pending, RoomPlayer, RoomRefusal, TeamScore } from '../protocol/messages'
export { type Client, connect, type ConnectOptions, type NewRoom } from './client'
export type { AnyRoom, Room, RoomResult } from './room'
