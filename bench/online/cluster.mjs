// The processes of one setup, and what they use under a load.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import Redis from 'ioredis'
import { folderFor, kill, startRedis } from '../../__test__/support/redis.mjs'
import { quantile } from '../support/report.mjs'
import { hangUp, play } from './load.mjs'

export async function start({ kind, backend = 'native', shared, onDisk, servers = 1 }) {
  const redis = shared && (await startRedis(['--appendonly', 'yes', '--appendfsync', 'everysec']))
  const inspector = shared && new Redis(redis.url)
  const store = shared ? { redisUrl: redis.url } : { dataDir: onDisk ? folderFor() : null }
  const options = {
    execArgv: ['--expose-gc'],
    env: { ...process.env, NODE_ENV: 'production', GRIDPLAY_BACKEND: backend },
  }
  const hosts = Array.from({ length: servers }, () =>
    fork(new URL('host.mjs', import.meta.url), [kind, JSON.stringify(store)], options),
  )
  const answers = () => Promise.all(hosts.map(async (host) => (await once(host, 'message'))[0]))
  const ports = await answers()
  return {
    ports,
    /** Totals over the servers, and Redis's own. */
    async usage(question = 'cpu') {
      for (const host of hosts) host.send(question)
      const each = await answers()
      const total = (field) => each.reduce((sum, usage) => sum + usage[field], 0)
      const info = shared ? await inspector.info() : ''
      const stat = (field) => Number(new RegExp(`^${field}:(.*)`, 'm').exec(info)?.[1])
      return {
        cpuMicros: total('cpuMicros'),
        live: total('live'),
        rss: total('rss'),
        redisMicros: (stat('used_cpu_sys') + stat('used_cpu_user')) * 1e6,
        redisCommands: stat('total_commands_processed'),
        redisIn: stat('total_net_input_bytes'),
        redisOut: stat('total_net_output_bytes'),
        redisBytes: stat('used_memory') - stat('mem_aof_buffer'),
      }
    },
    async stop() {
      hangUp(ports)
      await Promise.all(hosts.map((host) => kill(host)))
      if (!shared) return
      inspector.disconnect()
      await redis.kill()
    },
  }
}

/** Waits for work that outlasts the replies, such as a store's late writes, which would slow the next setup. */
async function settle(cluster) {
  for (let before = -Infinity, now; (now = (await cluster.usage()).cpuMicros) - before > 60_000; before = now) {
    await setTimeout(200)
  }
}

export async function measure(cluster, rooms, load) {
  const [before, began] = [await cluster.usage(), performance.now()]
  const latencies = await play(rooms, load)
  const [seconds, after] = [(performance.now() - began) / 1000, await cluster.usage()]
  if (load.settles) await settle(cluster)
  const perMove = (field) => (after[field] - before[field]) / latencies.length
  return {
    rate: latencies.length / seconds,
    p50: quantile(latencies, 0.5),
    p99: quantile(latencies, 0.99),
    cpu: perMove('cpuMicros'),
    redisCpu: perMove('redisMicros'),
    redisCommands: perMove('redisCommands'),
    redisIn: perMove('redisIn'),
    redisOut: perMove('redisOut'),
  }
}
