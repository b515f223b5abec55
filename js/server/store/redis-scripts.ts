// What is kept in Redis, and the scripts that change it. docs/server.md describes the keys.
//
// Redis refuses a script for want of memory only at its first write, and only if that write could take more. So each
// script that stores something begins with such a write.
import { ALARMS_PER_BEAT, LEASE_MS, MEMORY_MS, OUTAGE_MS, SNOOZE_MS } from '../clock/beat'
import { PAIRING_LIFETIME_MS } from './store'

export const PREFIX = 'gridplay:'
/** A room's key, which is also the name of its channel and its member in each index, begins so. */
export const ROOM = `${PREFIX}room:`
export const LOBBY = `${PREFIX}lobby:`
/** The channel on which a server hears its own beats. */
export const ECHO = `${PREFIX}echo:`

export interface Script {
  /** The keys that it is always given. Those of one call follow them. */
  keys: string[]
  lua: string
}

/** Declares keys, and gives each a variable of its name: first the shared ones, and then those of the call. */
function script(shared: string[], own: string[], lua: string): Script {
  const names = [...shared, ...own].join(', ')
  return { keys: shared.map((name) => PREFIX + name), lua: names ? `local ${names} = unpack(KEYS)${lua}` : lua }
}

const INDEXES = ['rooms', 'alarms', 'deserted', 'listed', 'summaries']
const OUTBOX = ['results', 'deliveries', 'backlog']

// Redis's clock is the only one used, so servers need not agree on the time.
const NOW = `
  local clock = redis.call('TIME')
  local now = clock[1] * 1000 + math.floor(clock[2] / 1000)`

const IS_THERE = `
  local function isThere(key) return tonumber(redis.call('ZSCORE', rooms, key) or 0) > now end`

// A listed room stands twice in the sorted set: among all, and under its game. Its summary follows its expiry.
const UNLIST = `
  local function unlist(key)
    local summary = redis.call('HGET', summaries, key)
    if not summary then return end
    redis.call('HDEL', summaries, key)
    redis.call('ZREM', listed, ' ' .. key, string.match(summary, '"game":"(.-)"') .. ' ' .. key)
  end`

const FORGET = `${UNLIST}
  local function forget(key)
    for _, index in ipairs({ rooms, alarms, deserted }) do redis.call('ZREM', index, key) end
    unlist(key)
  end`

/** The first arguments are a `Filing`, in which '' leaves an index as it is and 'off' takes the room out. */
const FILE = `
  local lifetime, alarm, givesWay, game, summary, shownFor = unpack(ARGV, 1, 6)
  redis.call('PEXPIRE', room, lifetime)
  redis.call('ZADD', rooms, now + lifetime, room)
  if alarm == 'off' then redis.call('ZREM', alarms, room)
  elseif alarm ~= '' then redis.call('ZADD', alarms, alarm, room) end
  if givesWay == 'off' then redis.call('ZREM', deserted, room)
  elseif givesWay ~= '' then redis.call('ZADD', deserted, now + givesWay, room) end
  if game == 'off' then unlist(room)
  elseif game ~= '' and redis.call('HSET', summaries, room, now + shownFor .. summary) == 1 then
    redis.call('ZADD', listed, 0, ' ' .. room, 0, game .. ' ' .. room)
  end`

export const SCRIPTS = {
  // A lobby holds each seeker's digest, followed by the key of their room.
  createRoom: script(
    INDEXES,
    ['room', 'lobby'],
    `${NOW}${IS_THERE}${FORGET}
    local checkpoint, limit, seeker = unpack(ARGV, 7)
    if redis.call('EXISTS', room) == 1 then return { 'exists' } end
    for _, waiting in ipairs(lobby and redis.call('ZRANGE', lobby, 0, 199) or {}) do
      local other = string.sub(waiting, #seeker + 1)
      local isLive = isThere(other)
      if not isLive or string.sub(waiting, 1, #seeker) ~= seeker then
        redis.call('ZREM', lobby, waiting)
        if isLive then return { 'partner', other } end
      end
    end
    if redis.call('ZCOUNT', rooms, '(' .. now, '+inf') >= tonumber(limit) then
      return { 'full', redis.call('ZRANGEBYSCORE', deserted, '-inf', now, 'LIMIT', 0, 1)[1] }
    end
    redis.call('RPUSH', room, 1, checkpoint)
    forget(room)
    for _, expired in ipairs(redis.call('ZRANGEBYSCORE', rooms, '-inf', now, 'LIMIT', 0, 20)) do forget(expired) end
    ${FILE}
    if lobby then
      redis.call('ZADD', lobby, now, seeker .. room)
      redis.call('PEXPIRE', lobby, ${PAIRING_LIFETIME_MS})
    end
    return { 'created' }`,
  ),

  // Someone may have come back since the room was named.
  evictRoom: script(
    INDEXES,
    ['room'],
    `${NOW}${FORGET}
    if tonumber(redis.call('ZSCORE', deserted, room) or now + 1) > now then return end
    forget(room)
    redis.call('DEL', room)`,
  ),

  readRoom: script(
    [],
    ['room'],
    `
    local revision = redis.call('LINDEX', room, 0)
    if not revision then return {} end
    local missed = revision - ARGV[1]
    if missed == 0 then return { revision } end
    if missed < 0 or missed >= redis.call('LLEN', room) then return redis.call('LRANGE', room, 0, -1) end
    return { revision, unpack(redis.call('LRANGE', room, -missed, -1)) }`,
  ),

  // It is given a lobby only to leave it. After the named arguments come the lines, and then the id and the JSON of each result.
  appendToRoom: script(
    [...INDEXES, ...OUTBOX],
    ['room', 'lobby'],
    `${NOW}${UNLIST}
    local expected, revision, isCheckpoint, news, seeker, lines = unpack(ARGV, 7, 12)
    if redis.call('LINDEX', room, 0) ~= expected then return 0 end
    redis.call('RPUSH', room, unpack(ARGV, 13, 12 + lines))
    if isCheckpoint == 'true' then redis.call('LTRIM', room, -2, -1) end
    redis.call('LSET', room, 0, revision)
    ${FILE}
    if lobby then redis.call('ZREM', lobby, seeker .. room) end
    for index = 13 + lines, #ARGV, 2 do
      redis.call('INCRBY', backlog, #ARGV[index + 1] - redis.call('HSTRLEN', results, ARGV[index]))
      redis.call('HSET', results, ARGV[index], ARGV[index + 1])
      redis.call('ZADD', deliveries, 0, ARGV[index])
    end
    redis.pcall('PUBLISH', room, news)
    return 1`,
  ),

  roomRevisions: script(
    [],
    [],
    `
    local revisions = {}
    for index, key in ipairs(KEYS) do revisions[index] = tonumber(redis.call('LINDEX', key, 0) or 0) end
    return revisions`,
  ),

  // '!' is the character after the space.
  listRooms: script(
    ['listed', 'summaries'],
    [],
    `${NOW}${UNLIST}
    local game, count, found = ARGV[1], tonumber(ARGV[3]), {}
    local after = game .. ' ' .. ARGV[2]
    repeat
      local page = redis.call('ZRANGEBYLEX', listed, '(' .. after, '(' .. game .. '!', 'LIMIT', 0, count - #found)
      for _, member in ipairs(page) do
        local key = string.sub(member, #game + 2)
        local expiry, summary = string.match(redis.call('HGET', summaries, key), '^(%d+)(.*)')
        if tonumber(expiry) > now then found[#found + 1] = summary else unlist(key) end
        after = member
      end
    until #page == 0 or #found == count
    return found`,
  ),

  // After the named arguments come the ids of the results that the server is delivering.
  beat: script(
    ['time', 'beats', 'rooms', 'alarms', ...OUTBOX],
    [],
    `${NOW}${IS_THERE}
    local server, rested, capacity = unpack(ARGV, 1, 3)
    local before = redis.call('HMGET', time, 'beat', 'play')
    local passed = now - (before[1] or now)
    local play = (before[2] or 0) + (passed > 0 and passed <= ${OUTAGE_MS} + rested and passed or 0)
    redis.call('HSET', time, 'beat', now, 'play', play)
    redis.call('ZADD', beats, play, server)
    redis.call('ZREMRANGEBYSCORE', beats, '-inf', play - ${MEMORY_MS})

    local ringing = redis.call('ZRANGEBYSCORE', alarms, '-inf', play, 'LIMIT', 0, ${ALARMS_PER_BEAT})
    for _, room in ipairs(ringing) do
      if isThere(room) then redis.call('ZADD', alarms, play + ${SNOOZE_MS}, room)
      else redis.call('ZREM', alarms, room) end
    end

    for index = 4, #ARGV do redis.call('ZADD', deliveries, 'XX', play + ${LEASE_MS}, ARGV[index]) end
    local due = {}
    for index, id in ipairs(redis.call('ZRANGEBYSCORE', deliveries, '-inf', play, 'LIMIT', 0, capacity)) do
      redis.call('ZADD', deliveries, play + ${LEASE_MS}, id)
      due[index] = { id, redis.call('HGET', results, id) }
    end

    local echo = redis.pcall('PUBLISH', '${ECHO}' .. server, '')
    local nextAlarm = redis.call('ZRANGE', alarms, 0, 0, 'WITHSCORES')[2] or 'Infinity'
    local servers = redis.call('ZRANGE', beats, 0, -1, 'WITHSCORES')
    local bytes = redis.call('GET', backlog) or '0'
    return { play, servers, ringing, nextAlarm, due, bytes, type(echo) == 'table' and echo.err or '' }`,
  ),

  forgetResult: script(
    OUTBOX,
    [],
    `
    redis.call('ZREM', deliveries, ARGV[1])
    redis.call('DECRBY', backlog, redis.call('HSTRLEN', results, ARGV[1]))
    redis.call('HDEL', results, ARGV[1])
    if redis.call('EXISTS', results) == 0 then redis.call('DEL', backlog) end`,
  ),
}
