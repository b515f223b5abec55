import { InARow, type InARowSettings, type Move, type Player } from 'gridplay'
import { computed } from 'vue'
import { words } from './words'

/** A rack of discs, pencil marks, a go board or a pegboard. */
export type Skin = 'rack' | 'pencil' | 'goban' | 'pegboard'

/** How a game is drawn and spoken of. */
export interface Look {
  rules: InARowSettings
  skin: Skin
  allowsPass: boolean
  /** Which of the skin's two kinds of piece a player has. */
  colourOf(player: Player): Player
  sideName(player: Player): string
  /** As on the rulers: `4`, or `h8`. */
  cellName(cell: Move): string
  /** For a sentence: `column 4`, or `h8`. */
  moveName(cell: Move): string
}

export const otherPlayer = (player: Player): Player => (player === 1 ? 2 : 1)

function skinFor({ rows, cols, winLength, gravity }: InARowSettings): Skin {
  if (gravity) return 'rack'
  if (rows * cols <= 25) return 'pencil'
  return winLength >= 5 ? 'goban' : 'pegboard'
}

export function lookOf(rules: InARowSettings, starter: Player): Look {
  const skin = skinFor(rules)
  // A room has no game on this side, so an empty board is asked.
  const board = new InARow({ ...rules, firstPlayer: starter })
  const colourOf = (player: Player) => (board.black === 2 ? otherPlayer(player) : player)
  const cellName = ({ row, col }: Move) => board.cellName(row, col)
  return {
    rules,
    skin,
    allowsPass: board.allowsPass,
    colourOf,
    sideName: (player) => words.value.sides[skin][colourOf(player)],
    cellName,
    moveName: (cell) => (rules.gravity ? words.value.column(cellName(cell)) : cellName(cell)),
  }
}

/** One object for as long as the look is the same, so that a move renders only its own row. */
export function useLook(source: () => { options: InARowSettings; state: { starter: Player } }) {
  const rules = computed(() => JSON.stringify(source().options))
  const starter = computed(() => source().state.starter)
  return computed(() => lookOf(JSON.parse(rules.value) as InARowSettings, starter.value))
}
