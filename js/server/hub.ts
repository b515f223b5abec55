import type { SocketServer } from './connections/socket'
import type { MineLayer } from './rooms/mine-layer'
import type { Settings } from './options'
import type { Presence } from './connections/presence'
import type { Rooms } from './storage/rooms'

/** What all the connections of a server share. */
export interface Hub {
  readonly io: SocketServer
  readonly settings: Settings
  readonly rooms: Rooms
  readonly presence: Presence
  readonly mineLayer: MineLayer
}
