import type { AnyRoom } from 'gridplay/client'
import type { InARowSettings, Move, Player } from 'gridplay/rules'
import { oneOf } from '../core/arguments'
import type { InARowSource } from '../vue/input/games'
import { type InARowLabels, inARowLabels } from './in-a-row-labels'
import type { Locale } from './labels'

/** Stones on lines, discs in holes, or X and O. */
export type Skin = 'stones' | 'discs' | 'marks'

/** How an `InARowBoard` draws a game and speaks of it. */
export interface Look {
  readonly skin: Skin
  readonly labels: InARowLabels
  /** Which of the skin's two pieces a player has. The starter has the black stones. */
  sideOf(player: number): Player
  /** Such as `Black`, `Red` or `X`. */
  sideName(player: number): string
  /** Such as `h8`, or `column 4`. */
  moveName(cell: Move): string
}

function skinFor({ rows, cols, winLength, gravity, variant }: InARowSettings): Skin {
  if (gravity) return 'discs'
  if (rows * cols <= 25 || variant === 'ultimate') return 'marks'
  return winLength >= 5 ? 'stones' : 'discs'
}

/** For the page around a board, such as a line that says who is to move. Give it the board's props. */
export function lookOf(
  source: InARowSource | AnyRoom,
  props: { skin?: Skin; locale?: Locale; labels?: Partial<InARowLabels> } = {},
): Look {
  const game = source as InARowSource
  const skin = oneOf('stones', 'discs', 'marks')('skin', props.skin ?? skinFor(game.options))
  const labels = { ...inARowLabels(props.locale), ...props.labels }
  const sideOf = (player: number): Player => (player === (skin === 'stones' ? game.state.starter : 1) ? 1 : 2)
  return {
    skin,
    labels,
    sideOf,
    sideName: (player) => labels[skin][sideOf(player) - 1]!,
    moveName: ({ row, col }) => (game.options.gravity ? labels.column : String)(game.cellName(row, col)),
  }
}
