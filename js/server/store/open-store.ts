import type { Settings } from '../options'
import type { Report } from '../report'
import { DiskStore } from './disk-store'
import { MemoryStore } from './memory-store'
import { connectRedis } from './redis-connections'
import { RedisStore } from './redis-store'
import type { Store, StoreListener } from './store'

/** `server` is the name that this process goes by in the store. */
export async function openStore(
  { redis, dataDir }: Pick<Settings, 'redis' | 'dataDir'>,
  server: string,
  listener: StoreListener,
  report: Report,
): Promise<Store> {
  if (redis) return RedisStore.open(await connectRedis(redis.url, redis.options, report), server, listener)
  return dataDir ? DiskStore.open(dataDir, server, listener, report) : new MemoryStore()
}
