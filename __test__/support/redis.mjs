import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Redis from 'ioredis'

const isInstalled = !spawnSync('redis-server', ['--version']).error

/** The options of a test that needs Redis. In CI its absence is a failure. */
export const needsRedis = { skip: !isInstalled && !process.env.CI && 'redis-server is not on PATH' }

const [children, folders] = [new Set(), new Set()]
process.once('exit', () => {
  for (const child of children) child.kill('SIGKILL')
  for (const folder of folders) rmSync(folder, { recursive: true, maxRetries: 3 })
})

/** An empty folder, which does not outlive this process. */
export function folderFor() {
  const folder = mkdtempSync(join(tmpdir(), 'gridplay-store-'))
  folders.add(folder)
  return folder
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Resolves to the match once a child process prints it. The child does not outlive this process. */
export function printed(child, pattern) {
  children.add(child)
  return new Promise((resolve, reject) => {
    let output = ''
    child.stdout.on('data', (chunk) => pattern.test((output += chunk)) && resolve(output.match(pattern)))
    child.once('error', reject).once('exit', () => reject(new Error(`${child.spawnfile} ended early:\n${output}`)))
  })
}

/** Resolves to the exit code. */
export async function kill(child, signal = 'SIGKILL') {
  if (child.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, 'exit')
  return child.exitCode
}

/** Every write is on disk before Redis replies. */
export const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always']

/** A Redis of its own, on loopback. */
export async function startRedis(persistence = DURABLE) {
  const [port, folder] = [await freePort(), folderFor()]
  const flags = ['--bind', '127.0.0.1', '--port', port, '--dir', folder, '--save', '', ...persistence]
  let child
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    start: () => printed((child = spawn('redis-server', flags)), /Ready to accept connections/),
    kill: () => kill(child),
    signal: (name) => child.kill(name),
  }
  // Another test's connection may take the port between its choice and the start.
  const again = (error) =>
    /Address already in use/.test(error.message) ? startRedis(persistence) : Promise.reject(error)
  return redis.start().then(() => redis, again)
}

/** A Redis that outlives the servers of the test `t`, as it is killed after all their hooks have run. */
export async function redisFor(t, persistence = []) {
  const redis = await startRedis(persistence)
  t.after(() => t.after(() => redis.kill()))
  return redis
}

export function inspect(t, redis) {
  const connection = new Redis(redis.url).on('error', () => {})
  t.after(() => connection.disconnect())
  return connection
}
