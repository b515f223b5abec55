// What is kept in Redis, and the scripts that change it. docs/protocol.md describes the keys.
//
// Redis refuses a script for want of memory only at its first write, and only if that write could take more. So each
// script that stores something begins with such a write.
import { ALARMS_PER_BEAT, LEASE_MS, MEMORY_MS, OUTAGE_MS, SNOOZE_MS } from '../time/beat'
import { PAIRING_LIFETIME_MS } from './rooms'

/** A room's key, which is also the name of its channel, begins so. */
export const ROOM = 'gridplay:room:'
export const LOBBY = 'gridplay:lobby:'
/** The channel on which a server hears its own beats. */
export const ECHO = 'gridplay:echo:'

const [ROOMS, TIME, BEATS, ALARMS, RESULTS, DELIVERIES, BACKLOG] = [
  'rooms',
  'time',
  'beats',
  'alarms',
  'results',
  'deliveries',
  'backlog',
].map((name) => `'gridplay:${name}'`)

// Redis's clock is the only one used, so servers need not agree on the time.
const NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`

const KEEP_ALIVE = `
  redis.call('PEXPIRE', KEYS[1], lifetime)
  redis.call('ZADD', ${ROOMS}, now + lifetime, KEYS[1])`

export const SCRIPTS = {
  // A listing is the seeker's digest, and then the room's key.
  createRoom: `${NOW}
    local lifetime, checkpoint, limit, seeker = unpack(ARGV)
    local lobby = KEYS[2]
    if redis.call('EXISTS', KEYS[1]) == 1 then return 'exists' end
    for _, listing in ipairs(lobby and redis.call('ZRANGE', lobby, 0, 199) or {}) do
      local room = string.sub(listing, #seeker + 1)
      local isThere = redis.call('EXISTS', room) == 1
      if not isThere or string.sub(listing, 1, #seeker) ~= seeker then
        redis.call('ZREM', lobby, listing)
        if isThere then return room end
      end
    end
    if redis.call('ZCOUNT', ${ROOMS}, '(' .. now, '+inf') >= tonumber(limit) then return 'full' end
    redis.call('RPUSH', KEYS[1], 1, checkpoint)
    ${KEEP_ALIVE}
    redis.call('ZREMRANGEBYSCORE', ${ROOMS}, 0, now)
    if lobby then
      redis.call('ZADD', lobby, now, seeker .. KEYS[1])
      redis.call('PEXPIRE', lobby, ${PAIRING_LIFETIME_MS})
    end
    return 'created'`,

  readRoom: `
    local revision = redis.call('LINDEX', KEYS[1], 0)
    if not revision then return {} end
    local missed = revision - ARGV[1]
    if missed == 0 then return { revision } end
    if missed < 0 or missed >= redis.call('LLEN', KEYS[1]) then return redis.call('LRANGE', KEYS[1], 0, -1) end
    return { revision, unpack(redis.call('LRANGE', KEYS[1], -missed, -1)) }`,

  // After the named arguments come the lines, and then the id and the JSON of each result.
  appendToRoom: `${NOW}
    local lifetime, expected, revision, isCheckpoint, alarm, news, lines = unpack(ARGV, 1, 7)
    if redis.call('LINDEX', KEYS[1], 0) ~= expected then return 0 end
    redis.call('RPUSH', KEYS[1], unpack(ARGV, 8, 7 + lines))
    if isCheckpoint == 'true' then redis.call('LTRIM', KEYS[1], -2, -1) end
    redis.call('LSET', KEYS[1], 0, revision)
    ${KEEP_ALIVE}
    if alarm == 'off' then redis.call('ZREM', ${ALARMS}, KEYS[1])
    elseif alarm ~= '' then redis.call('ZADD', ${ALARMS}, alarm, KEYS[1]) end
    for index = 8 + lines, #ARGV, 2 do
      redis.call('INCRBY', ${BACKLOG}, #ARGV[index + 1] - redis.call('HSTRLEN', ${RESULTS}, ARGV[index]))
      redis.call('HSET', ${RESULTS}, ARGV[index], ARGV[index + 1])
      redis.call('ZADD', ${DELIVERIES}, 0, ARGV[index])
    end
    redis.pcall('PUBLISH', KEYS[1], news)
    return 1`,

  roomRevisions: `
    local revisions = {}
    for index, key in ipairs(KEYS) do revisions[index] = tonumber(redis.call('LINDEX', key, 0) or 0) end
    return revisions`,

  // After the named arguments come the ids of the results that the server is delivering.
  beat: `${NOW}
    local server, capacity = ARGV[1], ARGV[2]
    local before = redis.call('HMGET', ${TIME}, 'beat', 'play')
    local passed = now - (before[1] or now)
    local play = (before[2] or 0) + (passed > 0 and passed <= ${OUTAGE_MS} and passed or 0)
    redis.call('HSET', ${TIME}, 'beat', now, 'play', play)
    redis.call('ZADD', ${BEATS}, play, server)
    redis.call('ZREMRANGEBYSCORE', ${BEATS}, '-inf', play - ${MEMORY_MS})

    local alarms = redis.call('ZRANGEBYSCORE', ${ALARMS}, '-inf', play, 'LIMIT', 0, ${ALARMS_PER_BEAT})
    for _, room in ipairs(alarms) do
      if redis.call('EXISTS', room) == 1 then redis.call('ZADD', ${ALARMS}, play + ${SNOOZE_MS}, room)
      else redis.call('ZREM', ${ALARMS}, room) end
    end

    for index = 3, #ARGV do redis.call('ZADD', ${DELIVERIES}, 'XX', play + ${LEASE_MS}, ARGV[index]) end
    local results = {}
    for index, id in ipairs(redis.call('ZRANGEBYSCORE', ${DELIVERIES}, '-inf', play, 'LIMIT', 0, capacity)) do
      redis.call('ZADD', ${DELIVERIES}, play + ${LEASE_MS}, id)
      results[index] = { id, redis.call('HGET', ${RESULTS}, id) }
    end

    local echo = redis.pcall('PUBLISH', '${ECHO}' .. server, '')
    local nextAlarm = redis.call('ZRANGE', ${ALARMS}, 0, 0, 'WITHSCORES')[2]
    local beats = redis.call('ZRANGE', ${BEATS}, 0, -1, 'WITHSCORES')
    local backlog = redis.call('GET', ${BACKLOG}) or '0'
    return { play, beats, alarms, nextAlarm or 'Infinity', results, backlog, type(echo) == 'table' and echo.err or '' }`,

  postponeResult: `redis.call('ZADD', ${DELIVERIES}, 'XX', ARGV[2], ARGV[1])`,

  forgetResult: `
    redis.call('ZREM', ${DELIVERIES}, ARGV[1])
    redis.call('DECRBY', ${BACKLOG}, redis.call('HSTRLEN', ${RESULTS}, ARGV[1]))
    redis.call('HDEL', ${RESULTS}, ARGV[1])
    if redis.call('EXISTS', ${RESULTS}) == 0 then redis.call('DEL', ${BACKLOG}) end`,
}
