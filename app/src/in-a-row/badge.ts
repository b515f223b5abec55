import type { Move } from 'gridplay'

/** A sign on a point. */
export interface Badge {
  at: Move
  text: string
  /** What a screen reader is told. */
  remark: string
  tone: 'best' | 'fair' | 'bad'
}
