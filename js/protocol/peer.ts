import { GameError } from '../core/error'

/**
 * An optional peer dependency. package.json allows any version of it, so that gridplay installs beside whatever a
 * project has. The version is told by what the module exports, since a bundle holds no package.json to read.
 */
interface Peer<Module> {
  readonly name: string
  /** The oldest version that works. */
  readonly since: string
  isRecent(module: Module): unknown
}

type WithSocket = { Socket?: { prototype: object } }

const hasEmitWithAck = ({ Socket }: WithSocket) => Socket && 'emitWithAck' in Socket.prototype

export const SOCKET_IO: Peer<WithSocket> = { name: 'socket.io', since: '4.6', isRecent: hasEmitWithAck }
export const SOCKET_IO_CLIENT: Peer<WithSocket> = { name: 'socket.io-client', since: '4.6', isRecent: hasEmitWithAck }
export const CLASSIC_LEVEL: Peer<{ ClassicLevel?: { prototype: object } }> = {
  name: 'classic-level',
  since: '3',
  isRecent: ({ ClassicLevel }) => ClassicLevel && 'getSync' in ClassicLevel.prototype,
}
export const IOREDIS: Peer<{ Redis?: unknown }> = { name: 'ioredis', since: '5.3', isRecent: ({ Redis }) => Redis }

/** Awaits the import of a peer, and says what to install when it is missing or too old. */
export async function loadPeer<Module>(loading: Promise<Module>, peer: Peer<NoInfer<Module>>, user: string) {
  const module = await loading.catch((error: { code?: unknown }) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND' && error.code !== 'MODULE_NOT_FOUND') throw error
    const problem = `${user} needs a package that is not installed`
    throw new GameError('UNAVAILABLE', `${problem}. Run: npm install ${peer.name}`)
  })
  if (peer.isRecent(module)) return module
  const problem = `${user} needs ${peer.name} ${peer.since} or later, and an older one is installed`
  throw new GameError('UNAVAILABLE', `${problem}. Run: npm install ${peer.name}@latest`)
}
