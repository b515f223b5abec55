import type { InARowOptions, InARowPreset } from 'gridplay'
import type { IconName } from './ui/icons'
import type { ui } from './ui/words'

export interface Page {
  id: keyof typeof ui.value.games
  icon: IconName
}

export interface InARowPage extends Page {
  /** A stored game is resumed only under the options that it began with, so these must not change. */
  options: InARowPreset | InARowOptions
}

export const MINESWEEPER: Page = { id: 'minesweeper', icon: 'mine' }

export const CUSTOM: InARowPage = {
  id: 'custom',
  icon: 'sliders',
  options: { rows: 7, cols: 9, winLength: 5, gravity: true },
}

const STANDARD: readonly InARowPage[] = [
  { id: 'connect-four', icon: 'drop', options: 'connect-four' },
  { id: 'gomoku', icon: 'stones', options: 'gomoku' },
  { id: 'renju', icon: 'forbidden', options: 'renju' },
  { id: 'four-in-a-row', icon: 'line', options: 'four-in-a-row' },
  { id: 'tic-tac-toe', icon: 'hash', options: 'tic-tac-toe' },
  CUSTOM,
]

export const VARIANTS: readonly InARowPage[] = [
  { id: 'ultimate', icon: 'hash', options: 'ultimate-tic-tac-toe' },
  { id: 'vanishing', icon: 'clock', options: 'vanishing-tic-tac-toe' },
  { id: 'misere', icon: 'close', options: { preset: 'tic-tac-toe', variant: 'misere' } },
  { id: 'caro', icon: 'line', options: 'caro' },
  { id: 'connect6', icon: 'stones', options: 'connect6' },
  { id: 'swap2', icon: 'swap', options: { preset: 'gomoku', opening: 'swap2' } },
]

export const IN_A_ROW = [...STANDARD, ...VARIANTS]

/** Those that have a tab of their own on a wide screen. */
export const MAIN_PAGES = [MINESWEEPER, ...STANDARD]

export const PAGES = [...MAIN_PAGES, ...VARIANTS]
