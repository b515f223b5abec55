// The shape of each request. The server trusts nothing else; the client checks first, to name its caller's mistake.
import { boolean, type Check, fieldsOf, integer, invalid, oneOf, record, tooLarge } from '../core/arguments'
import { GameError } from '../core/error'
import { type GameName, GAMES } from './games'
import {
  type Action,
  type ActRequest,
  type CreateRequest,
  type GameRequest,
  type JoinRequest,
  MAX_MESSAGE_BYTES,
  type MemberRequest,
  type TimeControl,
  type WithdrawRequest,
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

const optionalKey: Check<string | undefined> = (name, value) => (value === undefined ? undefined : key(name, value))

/** Passes a value whose JSON leaves room in a message for the rest of it. */
export function fitting<T>(name: string, value: T, most: number): T {
  const bytes = new TextEncoder().encode(JSON.stringify(value)).length
  if (bytes > most) throw tooLarge(name, most, 'bytes', bytes)
  return value
}

const cell = record({ row: integer, col: integer })

/** Only that JSON carries them unchanged, and in one message. The game judges the rest. */
const gameOptions: Check<unknown> = (name, value) => {
  const options: Record<string, unknown> = typeof value === 'string' ? { preset: value } : { ...fieldsOf(name, value) }
  for (const [option, field] of Object.entries(options)) {
    if (['string', 'boolean', 'undefined'].includes(typeof field) || Number.isFinite(field)) continue
    if (option !== 'start') throw invalid(option.slice(0, 40), 'an integer, a string, true or false', field)
    options.start = cell(option, field)
  }
  return fitting(name, options, MAX_MESSAGE_BYTES / 2)
}

const HOUR_MS = 3_600_000
const someTime = between(1, 24 * HOUR_MS)
const clockFields = record({ baseMs: (_name, value) => value, incrementMs: between(0, HOUR_MS), moveMs: someTime })

const timeControl: Check<TimeControl> = (name, value) => {
  const { baseMs, incrementMs = 0, moveMs } = clockFields(name, value)
  if ((baseMs ?? moveMs) === undefined) throw new GameError('INVALID_ARGUMENT', `${name} needs baseMs, moveMs or both`)
  if (moveMs === undefined) return { baseMs: someTime('baseMs', baseMs), incrementMs }
  if (baseMs !== undefined && baseMs !== 0) return { baseMs: someTime('baseMs', baseMs), incrementMs, moveMs }
  if (incrementMs > 0) throw new GameError('INVALID_ARGUMENT', 'incrementMs needs a baseMs to be added to')
  return { baseMs: 0, incrementMs, moveMs }
}

export const level = oneOf(1, 2, 3, 4, 5)
const computerFields = record({ level })

export function checkComputer(name: string, value: unknown): NonNullable<GameRequest['computer']> {
  return { level: level('level', computerFields(name, value).level) }
}

const gameName = oneOf(...(Object.keys(GAMES) as GameName[]))
const gameFields = record({
  game: gameName,
  options: gameOptions,
  seats: integer,
  clock: timeControl,
  computer: checkComputer,
  listed: boolean,
})

export function checkGame(value: unknown): GameRequest {
  const { game, options, seats = 2, clock, computer, listed } = gameFields('the new room', value)
  const name = gameName('game', game)
  if ((clock || computer) && GAMES[name].isTeam) {
    throw new GameError('INVALID_ARGUMENT', `${name} has no turns, and takes no ${clock ? 'clock' : 'computer'}`)
  }
  return { game: name, options, seats: between(...GAMES[name].seats)('seats', seats), clock, computer, listed }
}

/** A quick match is for two, who find each other without a list. */
export function checkPairing<Request extends GameRequest>(request: Request): Request {
  between(2, 2)('seats in a quick match', request.seats)
  if (request.listed) throw new GameError('INVALID_ARGUMENT', 'a quick match cannot be listed')
  if (request.computer) throw new GameError('INVALID_ARGUMENT', 'a seeker calls a computer in with addComputer')
  return request
}

export const checkList = record({ game: gameName, after: key })

export const isMove = (action: Action): boolean => 'col' in action || ['pass', 'swap', 'defer'].includes(action.type)

const markName = oneOf('flag', 'question', 'none')

/** Returns a copy with the fields that its type has, which is what goes into the log. */
export function checkAction(value: unknown): Action {
  const fields = fieldsOf('action', value)
  const { type, row, col, mark, accept } = fields
  switch (type) {
    case 'play':
    case 'reveal':
    case 'toggleFlag':
    case 'chord':
    case 'cycleMark':
    case 'flagChord':
      return { type, row: integer('row', row), col: integer('col', col) }
    case 'setMark':
      return { type, row: integer('row', row), col: integer('col', col), mark: markName('mark', mark) }
    case 'drop':
      return { type, col: integer('col', col) }
    case 'answerUndo':
    case 'answerRematch':
    case 'answerDraw':
      return { type, accept: boolean('accept', accept) }
    case 'addComputer':
      return { type, level: level('level', fields.level) }
    case 'offerDraw':
    case 'resign':
    case 'requestUndo':
    case 'rematch':
    case 'pass':
    case 'swap':
    case 'defer':
    case 'claim':
    case 'ready':
    case 'giveUp':
      return { type }
    default:
      throw invalid('type', 'the name of an action', type)
  }
}

export function checkCreate(value: unknown): CreateRequest {
  const { member, claim, game, options, seats, clock, computer, listed } = fieldsOf('request', value)
  const room = { game, options, seats, clock, computer, listed }
  return { member: key('member', member), claim: key('claim', claim), ...checkGame(room) }
}

export function checkJoin(value: unknown): JoinRequest {
  const { member, room, token, claim } = fieldsOf('request', value)
  return {
    member: key('member', member),
    room: key('room', room),
    token: optionalKey('token', token),
    claim: optionalKey('claim', claim),
  }
}

const sequenceNumber = between(1, Number.MAX_SAFE_INTEGER)
const checkSeen = record({
  round: integer,
  moveCount: integer,
  turn: integer,
  pending: oneOf('undo', 'rematch', 'draw', 'none'),
})

export function checkAct(value: unknown): ActRequest {
  const { member, seq, action, seen } = fieldsOf('request', value)
  return {
    member: key('member', member),
    seq: sequenceNumber('seq', seq),
    action: checkAction(action),
    seen: seen === undefined ? seen : checkSeen('seen', seen),
  }
}

export function checkMember(value: unknown): MemberRequest {
  return { member: key('member', fieldsOf('request', value).member) }
}

export function checkWithdraw(value: unknown): WithdrawRequest {
  const { claim, room, member } = fieldsOf('request', value)
  return { claim: key('claim', claim), room: optionalKey('room', room), member: optionalKey('member', member) }
}
