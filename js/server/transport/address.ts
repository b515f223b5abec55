import type { IncomingMessage } from 'node:http'
import { isIPv4, isIPv6 } from 'node:net'

/** The address that a request counts against. Each proxy appends to X-Forwarded-For, so only its end can be trusted. */
export function addressOf(request: IncomingMessage, trustedProxies: number): string {
  const forwarded = request.headers['x-forwarded-for']?.toString().split(',') ?? []
  const hops = [...forwarded, request.socket.remoteAddress ?? '']
  const address = withoutPort(hops[Math.max(0, hops.length - 1 - trustedProxies)]!.trim())
  // Whatever is no address counts as one and the same, so that it cannot buy a fresh allowance.
  return isIPv4(address) ? address : isIPv6(address) ? networkOf(address) : 'unknown'
}

/** Some proxies write `192.0.2.1:51234` or `[2001:db8::1]:51234`, and the port is new with each connection. */
function withoutPort(hop: string): string {
  return (/^\[(.*)\](?::\d+)?$/.exec(hop) ?? /^(.*\.\d+):\d+$/.exec(hop))?.[1] ?? hop
}

/** The first 64 bits of an IPv6 address, as one subscriber has all the rest to choose from; or the IPv4 one in it. */
function networkOf(address: string): string {
  // A URL has one spelling for each address.
  const canonical = new URL(`http://[${address.split('%')[0]}]`).hostname.slice(1, -1)
  const [head = [], tail = []] = canonical.split('::').map((part) => part.split(':').filter(Boolean))
  const groups = [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => '0'), ...tail]
  if (groups.slice(0, 6).join(':') !== '0:0:0:0:0:ffff') return groups.slice(0, 4).join(':')
  return groups
    .slice(6)
    .flatMap((group) => [parseInt(group, 16) >> 8, parseInt(group, 16) & 0xff])
    .join('.')
}
