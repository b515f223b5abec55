const OLDEST_MAJOR = 6

/** Why a Redis cannot keep rooms, by what it answers to `INFO`. A field that it hides is taken on trust. */
export function objectionTo(info: string): string | undefined {
  const field = (name: string) => new RegExp(`^${name}:(.*?)\\r?$`, 'm').exec(info)?.[1]
  const [version, policy] = [field('redis_version'), field('maxmemory_policy') ?? 'noeviction']
  if (field('cluster_enabled') === '1') {
    return 'it is a Redis Cluster, where one script cannot reach all keys. Use a single primary, with Sentinel if you like'
  }
  if (field('redis_mode') === 'sentinel') return 'it is a Sentinel. Name it in redisOptions.sentinels'
  if (field('role') === 'slave') return 'it is a replica, which takes no writes. Use its primary'
  if (parseInt(version ?? '') < OLDEST_MAJOR) return `it is version ${version}. Use ${OLDEST_MAJOR} or later`
  if (policy !== 'noeviction') {
    return `its maxmemory-policy is ${policy}, under which it may delete a live room. Set that to noeviction`
  }
  return undefined
}
