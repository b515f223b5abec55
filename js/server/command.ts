// The `gridplay-server` command.
import { parseArgs } from 'node:util'
import { createServer, GameError, type ServerOptions } from 'gridplay/server'
import { version } from '../../package.json'
import { DEFAULT_LIMITS } from './limits'
import { DEFAULT_DATA_DIR } from './options'

const DEFAULT_PORT = 3210

const HELP = `Usage: gridplay-server [options]

Hosts online games for gridplay/client.

  --port <number>             Default: $PORT, or ${DEFAULT_PORT}. 0 picks a free port
  --host <address>            Default: 127.0.0.1. Use 0.0.0.0 to let other machines in
  --data-dir <folder>         Keep rooms there. Default: ${DEFAULT_DATA_DIR}, or with port 0 in memory
  --in-memory                 Keep rooms only until the server ends
  --redis-url <url>           Keep rooms in Redis, shared with other servers. Default: $REDIS_URL
  --origin <origin>           Let pages from this origin connect; repeat it for more, or give "*".
                              Default: the server's own host, and loopback
  --trusted-proxies <number>  Proxies in front that append to X-Forwarded-For. Default: 0
  --limit <name=value>        Change a limit; repeat it for more
  -h, --help
  -v, --version

Limits, with their defaults:

${Object.entries(DEFAULT_LIMITS)
  .map(([name, value]) => `  ${name.padEnd(28)}${value}`)
  .join('\n')}`

const FLAGS = {
  port: { type: 'string', default: process.env.PORT || String(DEFAULT_PORT) },
  host: { type: 'string', default: '127.0.0.1' },
  'data-dir': { type: 'string' },
  'in-memory': { type: 'boolean' },
  'redis-url': { type: 'string' },
  origin: { type: 'string', multiple: true },
  'trusted-proxies': { type: 'string', default: '0' },
  limit: { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

function readFlags() {
  try {
    return parseArgs({ options: FLAGS }).values
  } catch (error) {
    throw new GameError('INVALID_ARGUMENT', (error as Error).message)
  }
}

/** Text that is no number is passed on, for `createServer` to refuse by name. */
const numeric = (text: string) => (/^\d+$/.test(text) ? Number(text) : text)

function limitOf(flag: string): [string, number | string] {
  const [, name, value] = /^(\w+)=(.*)$/.exec(flag) ?? []
  if (!name) throw new GameError('INVALID_ARGUMENT', `--limit takes name=value, such as rooms=500, got "${flag}"`)
  return [name, numeric(value!)]
}

async function main(): Promise<void> {
  const flags = readFlags()
  if (flags.help || flags.version) return console.log(flags.help ? HELP : version)

  const stores = (['data-dir', 'in-memory', 'redis-url'] as const).filter((name) => flags[name] !== undefined)
  if (stores.length > 1) throw new GameError('INVALID_ARGUMENT', `--${stores[0]} cannot be given with --${stores[1]}`)
  const redisUrl = stores.length > 0 ? flags['redis-url'] : process.env.REDIS_URL || undefined
  const server = await createServer({
    port: numeric(flags.port),
    host: flags.host,
    dataDir: flags['in-memory'] ? null : flags['data-dir'],
    redisUrl,
    origins: flags.origin,
    trustedProxies: numeric(flags['trusted-proxies']),
    limits: Object.fromEntries((flags.limit ?? []).map(limitOf)),
    onError: report,
  } as ServerOptions)
  // Only once: the same signal again ends the process without waiting.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close())

  const host = flags.host.includes(':') ? `[${flags.host}]` : flags.host
  const store = redisUrl ? 'Redis' : (server.dataDir ?? 'memory')
  console.log(`gridplay-server listens on http://${host}:${server.port} with rooms in ${store}`)
}

function report(error: unknown): void {
  console.error('gridplay-server:', error instanceof GameError ? error.message : error)
}

main().catch((error: unknown) => {
  const isUsage = error instanceof GameError && error.code === 'INVALID_ARGUMENT'
  report(error)
  if (isUsage) console.error('See gridplay-server --help')
  process.exitCode = isUsage ? 2 : 1
})
