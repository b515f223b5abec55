// A request for a seat that gets no answer may have taken one, whose token nobody has. So it is taken back.
// Each such request brings a ticket, a key that then holds the seat. On the wire that is the field `claim`.
import type { WithdrawRequest } from '../protocol/messages'
import { forgetLeftTicket, leaveTicket, ticketsLeftFor } from './left-tickets'
import { hasCode, Interrupted, type Link, RETRY_MS } from './link'

/** The room of each ticket that is not known to be withdrawn. All clients share it: a retry often comes from a new one. */
const unsettled = new Map<string, { room: string; until: number }>()
/** A ticket is forgotten this long after the last attempt to withdraw it. */
const REMEMBERED_MS = 600_000
/** The tickets to rooms that are being asked for now. */
const underWay = new Map<string, { room: string; link: Link }>()

function forgetOldTickets(): void {
  for (const [ticket, { until }] of unsettled) if (until < Date.now()) unsettled.delete(ticket)
}

async function send(link: Link, request: WithdrawRequest, deadline: number): Promise<void> {
  await link.request('withdraw', request, deadline).catch((error: unknown) => {
    if (error instanceof Interrupted || hasCode(error, 'UNAVAILABLE', 'RATE_LIMITED', 'UNAUTHORIZED')) throw error
  })
  unsettled.delete(request.claim)
  forgetLeftTicket(request.claim)
}

/** Sends the request at once if it can, and again until it is answered or the client is closed. */
export function withdraw(link: Link, request: WithdrawRequest): void {
  forgetOldTickets()
  if (request.room) unsettled.set(request.claim, { room: request.room, until: Date.now() + REMEMBERED_MS })
  if (link.isClosed) return
  const deadline = link.deadline()
  link
    .persist(deadline, () => send(link, request, deadline))
    // Only Node's timers keep a process alive, and only they have `unref`.
    .catch(() => setTimeout(() => withdraw(link, request), RETRY_MS).unref?.())
}

/** Frees the seats that earlier attempts may hold in a room, so that the next one can have them. */
export async function withdrawEarlier(link: Link, room: string, deadline: number): Promise<void> {
  forgetOldTickets()
  for (const [ticket, asked] of unsettled) if (asked.room === room) await send(link, { claim: ticket, room }, deadline)
  for (const ticket of ticketsLeftFor(room)) await send(link, { claim: ticket, room }, deadline)
}

/**
 * Both ways are needed: a tab that is closed has no next page, and on a reload Firefox has hung up by now.
 * A page that goes into the browser's cache may yet come back to its answer.
 */
function onPageHide({ persisted }: PageTransitionEvent): void {
  for (const [ticket, { room }] of [...unsettled, ...underWay]) leaveTicket(ticket, room)
  if (!persisted) for (const [ticket, { room, link }] of underWay) withdraw(link, { claim: ticket, room })
}

/** Runs an attempt to get a seat, and takes it back if it ends in doubt, or the client or the page ends under it. */
export async function withTicket<T>(link: Link, request: WithdrawRequest, attempt: () => Promise<T>): Promise<T> {
  const takeBack = () => withdraw(link, request)
  link.farewells.add(takeBack)
  if (request.room) underWay.set(request.claim, { room: request.room, link })
  globalThis.addEventListener?.('pagehide', onPageHide)
  try {
    return await attempt()
  } catch (error) {
    if (hasCode(error, 'UNAVAILABLE', 'UNAUTHORIZED')) takeBack()
    throw error
  } finally {
    link.farewells.delete(takeBack)
    underWay.delete(request.claim)
    if (!unsettled.has(request.claim)) forgetLeftTicket(request.claim)
  }
}
