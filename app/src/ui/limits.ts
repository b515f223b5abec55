import type { Size } from 'gridplay'

/** The longest side that the app takes. The boards go further, but here each move is saved, and may get a heat map. */
export const MAX_SIDE = 100

export class TooLargeToDraw extends Error {}

export const isDrawable = ({ rows, cols }: Size): boolean => rows <= MAX_SIDE && cols <= MAX_SIDE

export function checkDrawable(size: Size): void {
  if (!isDrawable(size)) throw new TooLargeToDraw(`${size.rows} × ${size.cols}`)
}
