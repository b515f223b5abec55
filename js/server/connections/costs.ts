import type { Caller } from './gate'

// What costs the server about as much as one more request.
const CELLS_PER_REQUEST = 1000
const LISTENERS_PER_REQUEST = 20

/**
 * A request has paid for itself. This adds the cells that it sends, and those who must be told. Call it within the
 * transaction, so that the next request of a burst finds it spent.
 */
export function charge({ messages }: Caller, cells: number, listeners: number): void {
  messages.charge((1 + cells / CELLS_PER_REQUEST) * (1 + listeners / LISTENERS_PER_REQUEST) - 1)
}
