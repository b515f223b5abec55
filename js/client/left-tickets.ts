// The tickets that a page leaves unsettled, kept for the next page of its tab to take back.
const PREFIX = 'gridplay.ticket.'

function inTab<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage)
  } catch {
    // This is no page, or its storage is blocked or full.
    return undefined
  }
}

export const leaveTicket = (ticket: string, room: string): void => inTab((tab) => tab.setItem(PREFIX + ticket, room))

export const forgetLeftTicket = (ticket: string): void => inTab((tab) => tab.removeItem(PREFIX + ticket))

export function ticketsLeftFor(room: string): string[] {
  const keys = inTab((tab) => Object.keys(tab).filter((key) => key.startsWith(PREFIX) && tab.getItem(key) === room))
  return (keys ?? []).map((key) => key.slice(PREFIX.length))
}
