import type { Size } from 'gridplay'

/** The longest side that the app draws. The engine goes further, but here each cell is an element. */
export const MAX_SIDE = 100

export function checkDrawable({ rows, cols }: Size): void {
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    throw new Error(`This board is ${rows} × ${cols}, and the app shows at most ${MAX_SIDE} × ${MAX_SIDE}.`)
  }
}
