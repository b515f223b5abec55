import type { Server, Socket } from 'socket.io'
import type { ServerEvents } from '../protocol/messages'
import type { MineLayer } from './mine-layer'
import type { Settings } from './options'
import type { Presence } from './presence'
import type { Rooms } from './rooms'

export type SocketServer = Server<Record<string, never>, ServerEvents>
export type PlayerSocket = Socket<Record<string, never>, ServerEvents>

/** What all the connections of a server share. */
export interface Hub {
  readonly io: SocketServer
  readonly settings: Settings
  readonly rooms: Rooms
  readonly presence: Presence
  readonly mineLayer: MineLayer
}
