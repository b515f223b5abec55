// The tickets that a page leaves unsettled, kept for the next page of its tab to take back.
import { usingStorage } from '../core/token-storage'

const PREFIX = 'gridplay.ticket.'

export const leaveTicket = (ticket: string, room: string): void =>
  usingStorage((tab) => tab.setItem(PREFIX + ticket, room))

export const forgetLeftTicket = (ticket: string): void => usingStorage((tab) => tab.removeItem(PREFIX + ticket))

export function ticketsLeftFor(room: string): string[] {
  const keys = usingStorage((tab) =>
    Object.keys(tab).filter((key) => key.startsWith(PREFIX) && tab.getItem(key) === room),
  )
  return (keys ?? []).map((key) => key.slice(PREFIX.length))
}
