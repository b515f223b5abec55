import type { Size } from 'gridplay'

/** The longest side that the app draws. The engine goes further, but here each cell is an element. */
export const MAX_SIDE = 100

export class TooLargeToDraw extends Error {}

export function checkDrawable({ rows, cols }: Size): void {
  if (rows > MAX_SIDE || cols > MAX_SIDE) throw new TooLargeToDraw(`${rows} × ${cols}`)
}
