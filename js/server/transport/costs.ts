import type { Caller } from './callers'
import { tooHasty } from './rates'

// What costs the server about as much as one more request.
const CELLS_PER_REQUEST = 1000
const LISTENERS_PER_REQUEST = 20

/** A request has paid for itself. This adds the cells that it sends, and those who must be told. */
export function charge({ messages }: Caller, cells: number, listeners: number): void {
  messages.charge((1 + cells / CELLS_PER_REQUEST) * (1 + listeners / LISTENERS_PER_REQUEST) - 1)
}

/** A burst is let in before its cost is known. So a task is refused at its turn, if those before it have spent all. */
export function ifSolvent<In, Out>({ messages }: Caller, task: (input: In) => Out): (input: In) => Out {
  let hasBegun = false
  return (input) => {
    if (!hasBegun && messages.isInDebt()) throw tooHasty()
    hasBegun = true
    return task(input)
  }
}
