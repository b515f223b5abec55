import type { IncomingMessage } from 'node:http'
import { isIPv6 } from 'node:net'

/** The address that a request counts against. Each proxy appends to X-Forwarded-For, so only its end can be trusted. */
export function addressOf(request: IncomingMessage, trustedProxies: number): string {
  const forwarded = request.headers['x-forwarded-for']?.toString().split(',') ?? []
  const hops = [...forwarded, request.socket.remoteAddress ?? '']
  const address = hops[Math.max(0, hops.length - 1 - trustedProxies)]!.trim().replace(/^::ffff:(?=\d+\.)/, '')
  return isIPv6(address) ? networkOf(address) : address
}

/** The first 64 bits of an IPv6 address: one subscriber has all the rest to choose from. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean))
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0')
  return [...head, ...zeros, ...tail].slice(0, 4).join(':')
}
