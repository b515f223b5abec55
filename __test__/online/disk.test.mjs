// The folder that keeps the rooms: where it is, who may read it, and what happens when it cannot be used.
import assert from 'node:assert/strict'
import { execFile, execFileSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer as createHttpServer } from 'node:http'
import { basename, join } from 'node:path'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { promisify } from 'node:util'
import { ClassicLevel } from 'classic-level'
import { createServer } from 'gridplay/server'
import sirv from 'sirv'
import { clientOf, COMMAND, EXPERT, FAST, health, serve, TIC_TAC_TOE, until } from '../support/online.mjs'
import { folderFor, freePort } from '../support/redis.mjs'
import { restartable } from '../support/restartable.mjs'
import { root } from '../support/script.mjs'

const DATABASE = 'rooms.leveldb'
const node = (args, options) => promisify(execFile)(process.execPath, args, options)
const onUnix = { skip: process.platform === 'win32' && 'Windows has other permissions' }

const databaseIn = (dataDir) =>
  join(
    dataDir,
    DATABASE,
    readdirSync(join(dataDir, DATABASE)).find((name) => name[0] !== '.'),
  )
/** A database as some release may have left it. */
const databaseFor = (dataDir) => new ClassicLevel(join(dataDir, DATABASE, 'a'.repeat(32)))

function bytesIn(folder) {
  return readdirSync(folder).reduce(
    (sum, file) => sum + (statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0),
    0,
  )
}

/** What a server that is started in an empty folder says of its store. */
async function startedWith(options, { first = '', cwd = folderFor(), from = root } = {}) {
  const script = `
    const { createServer } = require('node:module').createRequire(${JSON.stringify(join(from, 'any.js'))})('gridplay/server')
    Promise.resolve(${first}).then(() => createServer(${options})).then(
      (server) => (console.log(server.dataDir && require('node:path').relative('.', server.dataDir)), server.close()),
      (error) => console.log(error.code, error.message))`
  return (await node(['-e', script], { cwd, env: { ...process.env, FORCE_COLOR: '0' } })).stdout.trim()
}

describe('the folder of rooms', { concurrency: true }, () => {
  test('is .gridplay wherever clients can find the server again', async () => {
    const port = await freePort()
    const choices = [
      `{ port: ${port} }`,
      "{ httpServer: require('node:http').createServer() }",
      '',
      '{ port: 0 }',
      `{ port: ${port}, dataDir: null }`,
      "{ dataDir: 'a/b' }",
    ]
    const folders = []
    for (const options of choices) folders.push(await startedWith(options))
    assert.deepEqual(folders, ['.gridplay', '.gridplay', 'null', 'null', 'null', join('a', 'b')])
    await assert.rejects(createServer({ dataDir: 'a', redisUrl: 'redis://127.0.0.1' }), { message: /dataDir .* Redis/ })
    for (const dataDir of ['', 7, true]) await assert.rejects(createServer({ dataDir }), { message: /^dataDir must/ })
    await assert.rejects(node([COMMAND, '--data-dir', 'a', '--in-memory']), {
      code: 2,
      stderr: /--data-dir .* --in-memory/,
    })
  })

  test("is its owner's alone and out of git, beside files that it leaves as they were", onUnix, async (t) => {
    const dataDir = folderFor()
    execFileSync('git', ['init', '-q'], { cwd: dataDir })
    writeFileSync(join(dataDir, '000001.log'), 'mine')
    await (await clientOf(t, await serve(t, { dataDir }))).create(EXPERT)
    assert.equal(statSync(join(dataDir, DATABASE)).mode & 0o777, 0o700)
    assert.equal(String(execFileSync('git', ['status', '--porcelain'], { cwd: dataDir })), '?? 000001.log\n')
  })

  test('is not served by a site that serves all its files', async (t) => {
    const dataDir = folderFor()
    writeFileSync(join(dataDir, 'page.txt'), '')
    const httpServer = createHttpServer(sirv(dataDir, { dev: true, dotfiles: true })).listen(0, '127.0.0.1')
    t.after(() => httpServer.close().closeAllConnections())
    await once(httpServer, 'listening')
    const server = await serve(t, { httpServer, dataDir })
    const file = `${basename(databaseIn(dataDir))}/CURRENT`
    const paths = ['/page.txt', `/${DATABASE}/${file}`, `/%72ooms.leveldb/${file}?%`]
    const statuses = () => Promise.all(paths.map(async (path) => (await fetch(server.url + path)).status))
    assert.deepEqual(await statuses(), [200, 404, 404])
    await server.close()
    assert.deepEqual(await statuses(), [200, 200, 200])
  })

  test('has no path that could be guessed, for a program beside it to serve', async (t) => {
    const folders = [folderFor(), folderFor()]
    for (const dataDir of folders) await (await clientOf(t, await serve(t, { dataDir }))).create(EXPERT)
    const [one, other] = folders.map((dataDir) => readdirSync(dataDir, { recursive: true }))
    assert.deepEqual(one.filter((path) => other.includes(path)).sort(), [DATABASE, join(DATABASE, '.gitignore')])
  })

  test('goes to one of several servers that start together, and to the next once that is closing', async (t) => {
    const dataDir = join(folderFor(), 'new')
    const starts = await Promise.allSettled([1, 2, 3].map(() => serve(t, { dataDir })))
    const [first, ...others] = starts.flatMap(({ value }) => value ?? [])
    assert.deepEqual([others, readdirSync(dataDir), readdirSync(join(dataDir, DATABASE)).length], [[], [DATABASE], 2])
    const { id } = await (await clientOf(t, first)).create(TIC_TAC_TOE)
    const [next] = await Promise.all([serve(t, { dataDir }), setTimeout(200).then(first.close)])
    assert.equal((await (await clientOf(t, next)).join(id)).seat, 2)
  })

  test('shrinks when its rooms expire', async (t) => {
    const dataDir = folderFor()
    const limits = { ...FAST, idleMs: 3000, roomsPerConnection: 100 }
    const client = await clientOf(t, await serve(t, { dataDir, limits }))
    const rooms = await Promise.all(Array.from({ length: 100 }, () => client.create(EXPERT)))
    for (let col = 0; col < 10; col++) await Promise.all(rooms.map((room) => room.toggleFlag(0, col)))
    client.close()
    assert.ok(bytesIn(databaseIn(dataDir)) > 300_000)
    await until(() => bytesIn(databaseIn(dataDir)) < 15_000)
  })

  test('loses no room to the time that the server is down', async (t) => {
    const options = { dataDir: folderFor(), limits: { idleMs: 3000 } }
    const server = await serve(t, options)
    const { id } = await (await clientOf(t, server)).create(TIC_TAC_TOE)
    await server.close()
    await setTimeout(3500)
    assert.equal((await (await clientOf(t, await serve(t, options))).join(id)).seat, 2)
  })

  test('in format version 1 opens, with its rooms and its untold result', async (t) => {
    const { entries, rooms, result } = JSON.parse(readFileSync(new URL('../fixtures/data-v1.json', import.meta.url)))
    const [dataDir, ended] = [folderFor(), []]
    const db = databaseFor(dataDir)
    await db.batch(entries.map(([key, value]) => ({ type: 'put', key, value })))
    await db.close()
    const client = await clientOf(t, await serve(t, { dataDir, onGameEnd: (game) => ended.push(game) }))
    for (const { id, token, shown } of rooms) {
      const room = await client.join(id, token)
      assert.deepEqual(Object.fromEntries(Object.keys(shown).map((name) => [name, room[name]])), shown)
    }
    await until(() => ended.length > 0)
    assert.deepEqual([ended, (await client.listRooms()).length], [[result], 1])
  })
})

describe('the error names the cause and the way out, where', { concurrency: true }, () => {
  test('classic-level is not installed', async () => {
    const [from, cwd] = [folderFor(), folderFor()]
    for (const name of ['package.json', 'dist'])
      cpSync(join(root, name), join(from, 'node_modules/gridplay', name), { recursive: true })
    symlinkSync(join(root, 'node_modules/socket.io'), join(from, 'node_modules/socket.io'), 'junction')
    const said = await startedWith(`{ port: ${await freePort()} }`, { from, cwd })
    assert.match(said, /^UNAVAILABLE .* npm install classic-level\n.*dataDir: null/)
    assert.deepEqual([existsSync(join(cwd, '.gridplay')), await startedWith('', { from })], [false, 'null'])
  })

  test('another server has the folder, in this process or another', async (t) => {
    const dataDir = folderFor()
    const server = await serve(t, { dataDir })
    const locked = /locked by another server\. Stop that one, .* another dataDir/
    await assert.rejects(createServer({ dataDir }), { code: 'UNAVAILABLE', message: locked })
    assert.match(await startedWith(JSON.stringify({ dataDir })), locked)
    await server.close()
    await serve(t, { dataDir })
  })

  test('the folder is read-only', onUnix, async () => {
    const cwd = folderFor()
    chmodSync(cwd, 0o555)
    // Nothing is read-only to root, who loads the packages and then becomes nobody.
    const first = `createServer({ dataDir: ${JSON.stringify(folderFor())} })
      .then((server) => server.close()).then(() => process.getuid() === 0 && process.setuid(65534))`
    assert.match(
      await startedWith("{ dataDir: 'rooms' }", { cwd, first }),
      /^UNAVAILABLE .* read-only .* another dataDir/,
    )
  })

  test('a file is in the way, or a later release wrote the folder', async () => {
    const folder = folderFor()
    writeFileSync(join(folder, 'file'), '')
    await assert.rejects(createServer({ dataDir: join(folder, 'file') }), { message: /a file is in the way/ })
    const db = databaseFor(folder)
    await db.put('format', '{"format":"gridplay-data","version":2}')
    await db.close()
    await assert.rejects(createServer({ dataDir: folder }), { message: /Upgrade gridplay.*format version 2/ })
  })

  const hasPrlimit = { skip: Boolean(spawnSync('prlimit', ['--version']).error) && 'prlimit is not on PATH' }

  test('the disk fills up. No move is acknowledged until there is room, and none is lost', hasPrlimit, async (t) => {
    const server = await restartable(t, { dataDir: folderFor(), limits: FAST })
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`])
    const room = await (await clientOf(t, server)).create(EXPERT)
    let flags = 0
    const flag = () => room.toggleFlag(Math.floor(flags / 30), flags % 30).then(({ ok }) => ok && ++flags)
    while (flags < 5) await flag()
    limitFiles(100)
    await assert.rejects(flag(), { code: 'UNAVAILABLE' })
    await until(() => /the disk is full\. Free some space/.test(server.errors[0]))
    await setTimeout(1500)
    assert.equal(await health(server), 503)
    limitFiles('unlimited')
    await until(async () => (await health(server)) === 200 && room.connected)
    while (flags < 10) await flag()
    await server.kill()
    await server.start()
    assert.equal((await (await clientOf(t, server)).join(room.id)).state.minesLeft, 89)
  })
})
