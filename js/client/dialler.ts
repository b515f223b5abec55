import type { Socket } from 'socket.io-client'
import { invalid } from '../core/arguments'
import { MAX_MESSAGE_BYTES, PROTOCOL_VERSION, type ServerEvents, SOCKET_PATH } from '../protocol/messages'
import { loadPeer, SOCKET_IO_CLIENT } from '../protocol/peer'
import { fitting } from '../protocol/requests'

export type ServerSocket = Socket<ServerEvents, Record<string, (...args: unknown[]) => void>>

/** Makes a socket for one attempt to connect. It is not yet opened, and never reconnects. */
export type Dialler = () => Promise<ServerSocket>

/** Leaves room for the rest of the handshake. */
const MAX_AUTH_BYTES = MAX_MESSAGE_BYTES - 64

function asJson(auth: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(auth))
  } catch {
    throw invalid('auth', 'a value that JSON can hold, or a function that gives one', auth)
  }
}

/**
 * Ends an attempt to connect. Engine.IO's own `close()` leaves a WebSocket that is still opening as it is, and Chromium
 * opens only one to a host at a time, so one that is never answered would hold up all later ones.
 */
export function abandon(socket: ServerSocket): void {
  // A socket that was never opened has no engine.
  socket.off().close().io.engine?.transport.close()
}

export async function diallerFor(url: URL, auth: unknown): Promise<Dialler> {
  const { io } = await loadPeer(import('socket.io-client'), SOCKET_IO_CLIENT, 'gridplay/client')
  return async () => {
    const given: unknown = typeof auth === 'function' ? await auth() : auth
    const user = given === undefined ? undefined : fitting('auth', asJson(given), MAX_AUTH_BYTES)
    return io(url.origin, {
      path: url.pathname.replace(/\/$/, '') + SOCKET_PATH,
      transports: ['websocket'],
      auth: { protocol: PROTOCOL_VERSION, user },
      forceNew: true,
      // True by default in 4.6, though a download link fires `beforeunload` on a page that stays.
      closeOnBeforeunload: false,
      autoConnect: false,
      // Socket.IO's own retries time only the opening of the WebSocket, and stop once a server has refused.
      reconnection: false,
      timeout: 2 ** 31 - 1,
    })
  }
}
