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

export const IN_A_ROW: readonly InARowPage[] = [
  { id: 'connect-four', icon: 'drop', options: 'connect-four' },
  { id: 'gomoku', icon: 'stones', options: 'gomoku' },
  { id: 'renju', icon: 'forbidden', options: 'renju' },
  { id: 'four-in-a-row', icon: 'line', options: 'four-in-a-row' },
  { id: 'tic-tac-toe', icon: 'hash', options: 'tic-tac-toe' },
  CUSTOM,
]

export const PAGES = [MINESWEEPER, ...IN_A_ROW]
