import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { kill, printed } from './redis.mjs'
import { root } from './script.mjs'
import { wireTo } from './wire.mjs'

/**
 * A server in a process of its own, which can be killed and started again at the same address. `told` has what its
 * `onGameEnd` has heard, which with `isDeaf` never returns, and `errors` what its `onError` has.
 */
export async function restartable(t, options, how) {
  let wire
  const server = {
    told: [],
    errors: [],
    kill: (signal) => kill(server.child, signal),
    async start({ isDeaf = false } = {}) {
      const script = `
        const onGameEnd = (game) => (console.log('told', JSON.stringify(game)), ${isDeaf} && new Promise(() => {}))
        const onError = (error) => console.log('errors', JSON.stringify(error.message))
        require('gridplay/server').createServer({ ...${JSON.stringify(options)}, onGameEnd, onError }).then((server) => {
          process.once('SIGTERM', () => server.close())
          console.log('port ' + server.port)
        })`
      server.child = spawn(process.execPath, ['-e', script], { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] })
      createInterface(server.child.stdout).on('line', (line) => {
        const [, list, json] = /^(told|errors) (.*)/.exec(line) ?? []
        if (list) server[list].push(JSON.parse(json))
      })
      const [, port] = await printed(server.child, /port (\d+)\n/)
      wire ??= await wireTo(t, { url: 'http://127.0.0.1' })
      wire.port = port
      server.url = wire.url
    },
  }
  t.after(() => server.kill())
  await server.start(how)
  return server
}
