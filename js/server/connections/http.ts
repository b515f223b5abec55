import { once } from 'node:events'
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import { GameError } from '../../checks/error'
import { SOCKET_PATH } from '../../protocol/messages'
import type { Settings } from '../options'

const HEALTH_PATH = '/gridplay/health'

export interface Routes {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void
  isHealthy(): boolean
}

export interface Endpoint {
  port(): number
  /** Takes no more connections. A server that the user supplied is left running, as it was found. */
  close(): void
}

const pathOf = (request: IncomingMessage) => request.url?.split('?', 1)[0]

export async function openEndpoint({ httpServer, port, host }: Settings, routes: Routes): Promise<Endpoint> {
  const server = httpServer ?? createServer((_request, response) => response.writeHead(404).end())
  const unmount = mount(server, routes, httpServer ? [HEALTH_PATH] : [HEALTH_PATH, '/health'])
  if (!httpServer) {
    await once(server.listen(port, host), 'listening').catch((error: Error) => {
      throw new GameError('UNAVAILABLE', `cannot listen on ${host}:${port}: ${error.message}`)
    })
  }
  let lastPort = 0
  const currentPort = () => (lastPort = (server.address() as AddressInfo | null)?.port ?? lastPort)
  currentPort()
  return {
    port: currentPort,
    close() {
      unmount()
      if (!httpServer) server.close().closeAllConnections()
    },
  }
}

/** Puts the routes in front of whatever the server has already, and returns the function that removes them. */
function mount(server: Server, routes: Routes, healthPaths: string[]): () => void {
  const others = server.listeners('request') as RequestListener[]
  const onRequest: RequestListener = (request, response) => {
    if (!healthPaths.includes(pathOf(request)!)) return others.forEach((other) => other.call(server, request, response))
    const healthy = routes.isHealthy()
    response.writeHead(healthy ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' })
    response.end(JSON.stringify({ status: healthy ? 'ok' : 'unavailable' }))
  }
  const onUpgrade: Routes['upgrade'] = (request, socket, head) => {
    if (pathOf(request) === SOCKET_PATH) routes.upgrade(request, socket, head)
    else if (server.listenerCount('upgrade') === 1) socket.destroy()
  }
  server.removeAllListeners('request').on('request', onRequest).on('upgrade', onUpgrade)
  return () => {
    server.off('upgrade', onUpgrade)
    // Something mounted later may have taken this listener over, and still calls it.
    healthPaths = []
    if (!server.listeners('request').includes(onRequest)) return
    server.off('request', onRequest)
    for (const other of others) server.on('request', other)
  }
}
