import type { InARowOptions, InARowPreset } from 'gridplay'
import type { IconName } from './ui/icons'

export interface Page {
  id: string
  title: string
  icon: IconName
  rule: string
}

export interface InARowPage extends Page {
  options: InARowPreset | InARowOptions
}

export const MINESWEEPER: Page = {
  id: 'minesweeper',
  title: 'Minesweeper',
  icon: 'mine',
  rule: 'Open every safe tile. Numbers count nearby mines.',
}

export const CUSTOM: InARowPage = {
  id: 'custom',
  title: 'Your rules',
  icon: 'sliders',
  rule: 'Any board, any length of line, with gravity or without.',
  options: { rows: 7, cols: 9, winLength: 5, gravity: true },
}

export const IN_A_ROW: readonly InARowPage[] = [
  {
    id: 'connect-four',
    title: 'Connect Four',
    icon: 'drop',
    rule: 'Drop your discs and line up four.',
    options: 'connect-four',
  },
  { id: 'gomoku', title: 'Gomoku', icon: 'stones', rule: 'Five stones in a line win.', options: 'gomoku' },
  {
    id: 'four-in-a-row',
    title: 'Four in a row',
    icon: 'line',
    rule: 'Place a piece anywhere and line up four.',
    options: 'four-in-a-row',
  },
  { id: 'tic-tac-toe', title: 'Tic-tac-toe', icon: 'hash', rule: 'Three in a line win.', options: 'tic-tac-toe' },
  CUSTOM,
]
