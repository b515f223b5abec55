import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { launchChromium } from '../support/chromium.mjs'
import { folderFor, freePort, needsRedis, redisFor } from '../support/redis.mjs'
import { meet } from './app/online.mjs'
import { startApp } from './app/site.mjs'

const sites = []
after(() => Promise.all(sites.flatMap((site) => [site.browser.close(), site.stop()])))

const STORES = {
  'on disk': [{}, async () => ({ flags: ['--data-dir', folderFor()] })],
  'in the Redis of REDIS_URL': [needsRedis, async (t) => ({ flags: [], env: { REDIS_URL: (await redisFor(t)).url } })],
}

for (const [name, [needs, storeFor]] of Object.entries(STORES)) {
  test(`a game in the app goes on after kill -9 of npm start, with its rooms ${name}`, needs, async (t) => {
    const [{ flags, env = {} }, port] = [await storeFor(t), String(await freePort())]
    const site = { ...(await startApp(['--port', port, ...flags], env)), browser: await launchChromium() }
    sites.push(site)
    const { host, guest } = await meet(t, site, 'tic-tac-toe', { outage: /^WebSocket connection .* failed/ })
    await host.click([0, 0])
    await guest.hears('Your move')
    const board = await guest.board()
    await site.kill()
    await guest.hears('Reconnecting')
    Object.assign(site, await startApp(['--port', port, ...flags], env))
    await guest.page.reload()
    await guest.hears('Your move')
    assert.deepEqual(await guest.board(), board)
    await guest.click([1, 1])
    await host.hears('Your move')
  })
}
