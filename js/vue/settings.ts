import { boolean, callback, type Check, invalid, text } from '../core/arguments'
import type { GameStorage } from './save-slot'

export interface UseGameSettings<State = unknown> {
  /** A key under which the game and its time survive a reload. Tabs that share it follow each other. */
  persist?: string
  /** Where `persist` keeps the game. Default: `localStorage`. */
  storage?: GameStorage
  /** Whether the clock pauses while the page is hidden. Default: `false`. */
  pauseWhenHidden?: boolean
  /** As the game's own `onEnd`, for whichever game is in play. */
  onEnd?(state: State): void
}

const storage: Check<GameStorage> = (name, value) => {
  const given = value as Partial<GameStorage> | null
  if (typeof given?.getItem === 'function' && typeof given.setItem === 'function') return value as GameStorage
  throw invalid(name, 'an object with getItem and setItem', value)
}

/** A function, so that a bundler can drop it. */
export const settingChecks = () => ({ persist: text(1024), storage, pauseWhenHidden: boolean, onEnd: callback })
