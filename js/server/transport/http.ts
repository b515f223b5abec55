import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { unescape } from 'node:querystring'
import type { Duplex } from 'node:stream'
import { Server as TlsServer } from 'node:tls'
import { GameError } from '../../core/error'
import { SOCKET_PATH } from '../../protocol/messages'
import type { Settings } from '../options'
import { DATABASE_FOLDER } from '../store/data-folder'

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

/** A site that serves its project's folder, as development servers do, would serve the mines. */
const namesDatabase = ({ url = '' }: IncomingMessage) => unescape(url).toLowerCase().includes(DATABASE_FOLDER)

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

/** Node reports an upgrade only while something listens for it. */
const expectUpgrades = () => {}

const hasOwnUpgrades = (server: Server) => server.listeners('upgrade').some((listener) => listener !== expectUpgrades)

/** Recent versions of Node ask this whether to take a request's offer of an upgrade, or to serve it like any other. */
type Choosing = Server & { shouldUpgradeCallback?: (request: IncomingMessage) => boolean }

/**
 * Has the server take upgrades on the socket's path, and on other paths those that it would take without gridplay.
 * Returns the function that undoes this.
 */
function chooseUpgrades(server: Choosing): () => void {
  const original = server.shouldUpgradeCallback
  if (!original) return () => {}
  let isMounted = true
  const choose = (request: IncomingMessage) => {
    if (!isMounted) return original.call(server, request)
    // Node's default takes every offer while anything listens for upgrades, as `expectUpgrades` does.
    return pathOf(request) === SOCKET_PATH || (hasOwnUpgrades(server) && original.call(server, request))
  }
  server.shouldUpgradeCallback = choose
  return () => {
    isMounted = false
    if (server.shouldUpgradeCallback === choose) server.shouldUpgradeCallback = original
  }
}

/**
 * Puts the routes in front of the server's listeners, and returns the function that removes them. It wraps `emit`,
 * since listeners cannot keep an event from each other, and those of `ws` answer every upgrade, whatever its path.
 */
function mount(server: Choosing, routes: Routes, healthPaths: string[]): () => void {
  function takesRequest(request: IncomingMessage, response: ServerResponse): boolean {
    if (namesDatabase(request)) return (response.writeHead(404).end(), true)
    if (!healthPaths.includes(pathOf(request)!)) return false
    const healthy = routes.isHealthy()
    response.writeHead(healthy ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' })
    response.end(JSON.stringify({ status: healthy ? 'ok' : 'unavailable' }))
    return true
  }

  function takesUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    if (pathOf(request) === SOCKET_PATH) routes.upgrade(request, socket, head)
    else if (hasOwnUpgrades(server)) return false
    // A callback that was set later took the offer, and nothing listens. Node would hang up too.
    else if (server.shouldUpgradeCallback) socket.destroy()
    else serveWithoutUpgrade(server, request, socket, head)
    return true
  }

  const emit = server.emit as (event: string, ...args: unknown[]) => boolean
  let isMounted = true
  function intercept(event: string, ...args: unknown[]): boolean {
    if (isMounted && event === 'request' && takesRequest(...(args as Parameters<typeof takesRequest>))) return true
    if (isMounted && event === 'upgrade' && takesUpgrade(...(args as Parameters<typeof takesUpgrade>))) return true
    return emit.call(server, event, ...args)
  }
  server.on('upgrade', expectUpgrades).emit = intercept
  const restoreChoice = chooseUpgrades(server)
  return () => {
    isMounted = false
    restoreChoice()
    server.off('upgrade', expectUpgrades)
    // Something else may have wrapped this in turn, and still calls it.
    if (server.emit === intercept) server.emit = emit
  }
}

/**
 * A server that takes no upgrades serves a request that offers one, such as Java's `Upgrade: h2c`, like any other.
 * A Node without `shouldUpgradeCallback` has let go of this connection already, so it is handed back as a new one,
 * without the offer.
 */
function serveWithoutUpgrade(server: Server, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const { method, url, httpVersion, rawHeaders } = request
  let text = `${method} ${url} HTTP/${httpVersion}\r\n`
  for (let index = 0; index < rawHeaders.length; index += 2) {
    if (!/^upgrade$/i.test(rawHeaders[index]!)) text += `${rawHeaders[index]}: ${rawHeaders[index + 1]}\r\n`
  }
  socket.unshift(Buffer.concat([Buffer.from(`${text}\r\n`, 'latin1'), head]))
  server.emit(server instanceof TlsServer ? 'secureConnection' : 'connection', socket)
}
