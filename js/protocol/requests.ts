// The shape of each request. The server trusts nothing else; the client checks first, to name its caller's mistake.
import { boolean, type Check, fieldsOf, integer, invalid, oneOf, record, tooLarge } from '../checks/arguments'
import { GameError } from '../checks/error'
import { type GameName, GAMES } from './games'
import {
  type Action,
  type ActRequest,
  type CreateRequest,
  type GameRequest,
  type JoinRequest,
  type LeaveRequest,
  MAX_MESSAGE_BYTES,
} from './messages'

export function between(least: number, most: number): Check<number> {
  return (name, value) => {
    if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) return value as number
    throw invalid(name, least === most ? String(least) : `an integer from ${least} to ${most}`, value)
  }
}

/** The shape of a room id, a token and a member id: 128 random bits or more, safe in a URL and in a Redis key. */
export const isKey = (value: unknown): value is string => typeof value === 'string' && /^[\w-]{22,64}$/.test(value)

export const roomNotFound = () => new GameError('ROOM_NOT_FOUND', 'there is no such room; it may have expired')

const key: Check<string> = (name, value) => {
  if (isKey(value)) return value
  throw invalid(name, '22 to 64 letters, digits, - or _', value)
}

/** Only that JSON carries them unchanged, and in one message. The game judges the rest. */
const gameOptions: Check<unknown> = (name, value) => {
  const options = typeof value === 'string' ? { preset: value } : { ...fieldsOf(name, value) }
  for (const [option, field] of Object.entries(options)) {
    if (['string', 'boolean', 'undefined'].includes(typeof field) || Number.isFinite(field)) continue
    throw invalid(option.slice(0, 40), 'an integer, a string, true or false', field)
  }
  const bytes = new TextEncoder().encode(JSON.stringify(options)).length
  if (bytes > MAX_MESSAGE_BYTES / 2) throw tooLarge(name, MAX_MESSAGE_BYTES / 2, 'bytes', bytes)
  return options
}

const gameName = oneOf(...(Object.keys(GAMES) as GameName[]))
const gameFields = record({ game: gameName, options: gameOptions, seats: integer })

export function checkGame(value: unknown): GameRequest {
  const { game, options, seats = 2 } = gameFields('the new room', value)
  const name = gameName('game', game)
  return { game: name, options, seats: between(...GAMES[name].seats)('seats', seats) }
}

/** Returns a copy with the fields that its type has, which is what goes into the log. */
export function checkAction(value: unknown): Action {
  const { type, row, col, accept } = fieldsOf('action', value)
  switch (type) {
    case 'play':
    case 'reveal':
    case 'toggleFlag':
    case 'chord':
      return { type, row: integer('row', row), col: integer('col', col) }
    case 'drop':
      return { type, col: integer('col', col) }
    case 'answerUndo':
      return { type, accept: boolean('accept', accept) }
    case 'resign':
    case 'requestUndo':
    case 'rematch':
      return { type }
    default:
      throw invalid('type', 'the name of an action', type)
  }
}

export function checkCreate(value: unknown): CreateRequest {
  const { member, claim, game, options, seats } = fieldsOf('request', value)
  return { member: key('member', member), claim: key('claim', claim), ...checkGame({ game, options, seats }) }
}

export function checkJoin(value: unknown): JoinRequest {
  const { member, room, token, claim } = fieldsOf('request', value)
  return {
    member: key('member', member),
    room: key('room', room),
    token: token === undefined ? undefined : key('token', token),
    claim: claim === undefined ? undefined : key('claim', claim),
  }
}

const sequenceNumber = between(1, Number.MAX_SAFE_INTEGER)

export function checkAct(value: unknown): ActRequest {
  const { member, seq, action } = fieldsOf('request', value)
  return { member: key('member', member), seq: sequenceNumber('seq', seq), action: checkAction(action) }
}

export function checkLeave(value: unknown): LeaveRequest {
  return { member: key('member', fieldsOf('request', value).member) }
}
