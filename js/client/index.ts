export { GameError } from '../core/error'
export type { GameName } from '../protocol/games'
export type { Pending, RoomPlayer, RoomRefusal, TeamScore, TimeControl } from '../protocol/messages'
export type { RoomResult } from './membership'
export {
  type Client,
  connect,
  type ConnectOptions,
  type JoinOptions,
  type ListedRoom,
  type NewRoom,
  type QuickMatch,
} from './client'
export type { AnyRoom, Room } from './room'
