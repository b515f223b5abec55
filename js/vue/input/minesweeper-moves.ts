import type { MinesweeperState, Move } from 'gridplay/rules'
import { onScopeDispose, watch } from 'vue'
import { read } from '../source'
import { type Answer, type BoardResult, isSameCell, type MinesweeperSource } from './games'
import type { BoardInputOptions, Intent, Moves } from './input'

/** How long a player takes to see what a team-mate has done. */
const REACTION_MS = 700

/** `game` must be tracked. */
export function useMinesweeperMoves(
  game: () => MinesweeperSource | null | undefined,
  { flagMode, questionMarks }: BoardInputOptions,
): Moves<MinesweeperSource> {
  /** In a room: the fields that a player may still have before their eyes. */
  let recent: { cells: MinesweeperState['cells']; until: number }[] = []
  let lastMarked: Move | undefined
  let laying: AbortController | undefined
  const stillSeen = () => recent.filter(({ until }) => until > performance.now())

  watch(
    [game, () => game()?.state],
    ([now, state], [before, earlier]) => {
      if (now !== before) laying?.abort()
      if (now !== before || !now?.seat || !earlier) recent = []
      else if (state !== earlier) recent = [...stillSeen(), { ...earlier, until: performance.now() + REACTION_MS }]
    },
    { flush: 'sync' },
  )
  onScopeDispose(() => laying?.abort())

  function mark(current: MinesweeperSource, at: Move): Answer | undefined {
    const { row, col } = at
    const cell = current.state.cells[row]![col]!
    // Two team-mates who press one cell mean the same, so the second press must not take back the first.
    const isNews = stillSeen().some(({ cells }) => cells[row]![col] !== cell)
    if (isNews && !isSameCell(lastMarked, at)) return undefined
    lastMarked = at
    const isFlagged = cell.kind === 'flagged'
    if (read(questionMarks) && (isFlagged || cell.questioned)) return current.cycleMark?.(row, col)
    return current.setMark?.(row, col, isFlagged ? 'none' : 'flag')
  }

  /** To find a no-guess board can take seconds, so that is done off the page's thread. */
  async function layAndReveal(current: MinesweeperSource, { row, col }: Move): Promise<BoardResult> {
    const { signal } = (laying = new AbortController())
    const laid = await current.layMines!(row, col, { signal }).catch((error: unknown) => {
      if (!signal.aborted) throw error
    })
    // Whoever opened the board meanwhile has had the safe first click.
    if (!laid || signal.aborted || current.state.status !== 'ready') return { ok: false, code: 'GAME_OVER' }
    return laid.ok ? current.reveal!(row, col) : laid
  }

  function reveal(current: MinesweeperSource, at: Move, { pending }: Intent): Answer {
    const { options, state } = current
    if (!options.noGuess || state.startCell || !current.layMines) return current.reveal!(at.row, at.col)
    pending.value = at
    return layAndReveal(current, at)
  }

  return {
    isPlayable: ({ reveal, state: { status } }) => !!reveal && (status === 'ready' || status === 'playing'),

    make(current, at, gesture, intent) {
      const cell = current.state.cells[at.row]?.[at.col]
      let answer: Answer | undefined
      if (cell?.kind === 'open') answer = cell.adjacent > 0 ? current.chord?.(at.row, at.col) : undefined
      else if (!cell || gesture === 'middle') return undefined
      else if (gesture === 'other' || (gesture === 'held') === !read(flagMode)) answer = mark(current, at)
      else answer = reveal(current, at, intent)
      return answer && [at, answer]
    },
  }
}
