import type { Size } from 'gridplay'

/** The longest side that the app takes. The boards go further, but here each move is saved, and may get a heat map. */
export const MAX_SIDE = 100

export class TooLargeToDraw extends Error {}

export function checkDrawable({ rows, cols }: Size): void {
  if (rows > MAX_SIDE || cols > MAX_SIDE) throw new TooLargeToDraw(`${rows} × ${cols}`)
}
