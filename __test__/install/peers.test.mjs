import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { test } from 'node:test'
import { build } from 'esbuild'
import { freePort, inspect, needsRedis, startRedis } from '../support/redis.mjs'
import { Project, tarball } from './project.mjs'

const port = await freePort()
const unused = `http://127.0.0.1:${port}`

/** A project that had these packages before it installed gridplay. */
async function beside(...packages) {
  const project = new Project('node')
  await project.install('--save-exact', ...packages)
  await project.install(await tarball())
  return project
}

const outcomeOf = (project, expression) =>
  project.node(['-e', `${expression}.then(() => process.exit(1), (error) => console.log(error.code, error.message))`])

test('it installs beside Socket.IO 2, and says what online play needs, in Node and in a bundle', async () => {
  const project = await beside('socket.io@2.5.1', 'socket.io-client@2.5.0')
  assert.match(
    await outcomeOf(project, "require('gridplay/server').createServer()"),
    /^UNAVAILABLE gridplay\/server needs socket\.io 4\.6 or later/,
  )
  const tooOld = /^UNAVAILABLE gridplay\/client needs socket\.io-client 4\.6 or later/
  assert.match(await outcomeOf(project, `require('gridplay/client').connect('${unused}')`), tooOld)

  writeFileSync(project.path('page.mjs'), "export { connect } from 'gridplay/client'")
  const page = { entryPoints: [project.path('page.mjs')], outfile: project.path('bundle.cjs') }
  await build({ ...page, bundle: true, minify: true, platform: 'browser', format: 'cjs' })
  assert.match(await outcomeOf(project, `require('./bundle.cjs').connect('${unused}')`), tooOld)
})

const play = (redisUrl) => `(async () => {
  const server = await require('gridplay/server').createServer({ redisUrl: ${JSON.stringify(redisUrl)} })
  const connect = () => require('gridplay/client').connect('http://127.0.0.1:' + server.port)
  const [client, friend] = [await connect(), await connect()]
  const one = await client.create({ game: 'in-a-row', options: 'tic-tac-toe' })
  const two = await friend.join(one.id)
  await one.play(0, 0)
  while (two.state.moveCount === 0) await new Promise((resolve) => setTimeout(resolve, 10))
  await two.play(1, 1)
  console.log(two.state.moveCount)
  client.close()
  friend.close()
  await server.close()
})()`

test('it plays on a pinned Socket.IO 4.7.5 beside ioredis 4, and says what Redis needs', async () => {
  const project = await beside('socket.io@4.7.5', 'socket.io-client@4.7.5', 'ioredis@4.28.5')
  assert.equal(await project.node(['-e', play()]), '2')
  assert.match(
    await outcomeOf(project, `require('gridplay/server').createServer({ redisUrl: 'redis://127.0.0.1:${port}' })`),
    /^UNAVAILABLE redisUrl needs ioredis 5\.3 or later/,
  )
})

test('it plays on the oldest versions that it names', needsRedis, async (t) => {
  const project = await beside('socket.io@4.6.0', 'socket.io-client@4.6.0', 'ioredis@5.3.0')
  const redis = await startRedis([])
  t.after(() => redis.kill())
  assert.equal(await project.node(['-e', play(`${redis.url}/3`)]), '2')
  assert.match(await inspect(t, redis).info('keyspace'), /^# Keyspace\s+db3:\S+\s*$/)
})
