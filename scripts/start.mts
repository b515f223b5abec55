// Serves the app, the other examples and online play, all on one port.
// examples/README.md has its flags.
// It runs under the app's tsconfig: the root one would send `gridplay` to the sources, not to the built package.
import { createServer as createGameServer } from 'gridplay/server'
import type { Server } from 'node:http'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import sirv from 'sirv'
import { build, createServer, preview, type Connect, type InlineConfig } from 'vite'
import { buildExamples, dailyBackend } from './examples.mts'
import { root } from './shell.mts'

function readFlags() {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: process.env.PORT || '5173' },
      host: { type: 'string', default: '127.0.0.1' },
      dev: { type: 'boolean', default: false },
      'data-dir': { type: 'string' },
      'in-memory': { type: 'boolean' },
    },
  })
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
    throw new Error(`The port must be a number from 0 to 65535, got "${values.port}"`)
  }
  const { host, dev, 'data-dir': folder, 'in-memory': isInMemory } = values
  const redisUrl = folder === undefined && !isInMemory && process.env.REDIS_URL
  const store = redisUrl ? { redisUrl } : { dataDir: folder ?? (isInMemory ? null : join(root, '.gridplay')) }
  return { host, port: Number(values.port), dev, store }
}

let examples: Promise<Connect.NextHandleFunction> | undefined

/** The examples install stacks of their own. The app neither waits for that nor fails with it. */
function prepareExamples(): Promise<Connect.NextHandleFunction> {
  return (examples ??= buildExamples().then(
    (folder) => sirv(folder, { dev: true }),
    (error: Error) => {
      const message = `The examples could not be built. ${error.message}`
      console.error(message)
      return (_, response) => response.writeHead(500, { 'content-type': 'text/plain; charset=utf-8' }).end(message)
    },
  ))
}

function mountExamples({ middlewares }: { middlewares: Connect.Server }): void {
  let daily: ReturnType<typeof dailyBackend> | undefined
  middlewares.use('/examples/daily/api', (request, response, next) => {
    daily ??= prepareExamples().then(() => dailyBackend(join(root, '.cache/daily')))
    daily.then((serve) => serve(request, response)).catch(next)
  })
  middlewares.use('/examples', (request, response, next) => {
    // An example's links are relative, so its address must end in a slash.
    const [, name, query = ''] = /^\/([\w-]+)(\?.*)?$/.exec(request.url ?? '') ?? []
    if (name) return void response.writeHead(302, { location: `${name}/${query}` }).end()
    prepareExamples()
      .then((serve) => serve(request, response, next))
      .catch(next)
  })
}

async function start(): Promise<void> {
  const { dev, store, ...address } = readFlags()
  // Given a busy port, Vite takes the next free one.
  const config: InlineConfig = {
    root: join(root, 'app'),
    appType: 'mpa',
    logLevel: 'error',
    server: address,
    preview: address,
    build: { outDir: join(root, 'build/app'), emptyOutDir: true },
    plugins: [{ name: 'examples', configureServer: mountExamples, configurePreviewServer: mountExamples }],
  }
  if (!dev) await build(config)
  const site = dev ? await (await createServer(config)).listen() : await preview(config)
  const games = await createGameServer({ httpServer: site.httpServer as Server, ...store })

  const { local = [], network = [] } = site.resolvedUrls ?? {}
  console.log(`\nPlay at ${[...local, ...network].join(' or ')}`)
  console.log(`Today's board is at ${local[0] ?? network[0]}examples/daily/`)
  console.log(`Rooms are kept in ${store.redisUrl ? 'Redis' : (games.dataDir ?? 'memory')}. Ctrl+C stops the server.`)
  if (!dev) await prepareExamples()
}

await start().catch((error: Error) => {
  console.error(`Cannot start: ${error.message}`)
  process.exit(1)
})
