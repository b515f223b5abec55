import type { IncomingHttpHeaders } from 'node:http'
import { invalid, text } from '../core/arguments'

/** What a client shows when it connects. Both parts are its own word. */
export interface IdentifyRequest {
  /** What it passed to `connect` as `auth`. */
  readonly auth: unknown
  /** The headers of the WebSocket's request, with its cookies. */
  readonly headers: IncomingHttpHeaders
}

/** One of a site's accounts. */
export interface Identity {
  /** It goes to `onGameEnd`, and never to a client. */
  readonly id: string | number
  /** Shown to everyone in the room. At most 256 characters. */
  readonly name: string | null
}

const shortText = text(256)

/** Keeps only these two fields, as a site may return its whole record of the user. */
export function checkIdentity(value: unknown): Identity {
  if (typeof value !== 'object') throw invalid('what identify returns', '{ id, name } or null', value)
  const { id, name = null } = value as { id?: unknown; name?: unknown }
  if (!Number.isSafeInteger(id) && (typeof id !== 'string' || id === '')) {
    throw invalid('the id from identify', 'a string or an integer', id)
  }
  return {
    id: typeof id === 'number' ? id : shortText('the id from identify', id),
    name: name === null ? null : shortText('the name from identify', name),
  }
}
