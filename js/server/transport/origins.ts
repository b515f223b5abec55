import type { IncomingHttpHeaders } from 'node:http'
import { GameError } from '../../core/error'

const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]']

/** Only browsers name an origin. With no list, a page may be from the server's own host, or from loopback. */
export function originRefusal({ origin, host }: IncomingHttpHeaders, origins?: string[]): GameError | undefined {
  if (origin === undefined || origins?.includes('*') || origins?.includes(origin)) return undefined
  const page = !origins && URL.canParse(origin) ? new URL(origin) : undefined
  if (page && (page.host === host || LOOPBACK_HOSTS.includes(page.hostname))) return undefined
  return new GameError('UNAVAILABLE', `pages from ${origin} may not use this server. Add that to its origins`)
}
