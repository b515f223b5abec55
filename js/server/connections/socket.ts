import type { Server, Socket } from 'socket.io'
import type { ServerEvents } from '../../protocol/messages'

export type SocketServer = Server<Record<string, never>, ServerEvents>
export type PlayerSocket = Socket<Record<string, never>, ServerEvents>
