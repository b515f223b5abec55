import type { Minesweeper } from 'gridplay'
import { useKept, usePreference } from '../preference'

/** The solver's part in a game: none, some earlier move, or the latest. */
export type Help = 'none' | 'earlier' | 'latest'

export type Credit = ReturnType<typeof useCredit>

const BOARDS_KEPT = 200

/** The boards whose mines an ending has shown, however they come back: by an undo, Retry, a link or a file. */
const shown = useKept<number[]>('shown-boards', [])

/** An FNV-1a hash of the size and the mines. */
function fingerprint(game: Minesweeper): number {
  const values = [game.options.cols, ...(game.layout() ?? [])]
  return values.reduce((hash, value) => Math.imul(hash ^ value, 0x01000193), 0x811c9dc5)
}

/** Whether a result is the player's own: the solver made no move, and no earlier ending showed the mines. */
export function useCredit(slot: string) {
  const help = usePreference(`${slot}.help`, ['none', 'earlier', 'latest'], 'none')
  const hadSeenMines = usePreference(`${slot}.had-seen-mines`, [true, false], false)

  /** Tells whether they had been shown before. */
  function noteShown(game: Minesweeper): boolean {
    const board = fingerprint(game)
    if (shown.value.includes(board)) return true
    shown.value = [...shown.value, board].slice(-BOARDS_KEPT)
    return false
  }

  /** Gives the function that takes it back. */
  function startAnew(): () => void {
    const before = [help.value, hadSeenMines.value] as const
    ;[help.value, hadSeenMines.value] = ['none', false]
    return () => void ([help.value, hadSeenMines.value] = before)
  }

  return { help, hadSeenMines, noteShown, startAnew }
}
