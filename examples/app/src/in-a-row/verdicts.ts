import type { InARow, Move, Solution, Verdict } from 'gridplay'
import { shallowRef, watch, type Ref } from 'vue'
import { countOf } from '../ui/wording'

/** How the game ends after a move, for the player who makes it. `plies` counts that move too. */
export type Prospect = Pick<Solution, 'outcome' | 'plies'>

const REVERSED = { win: 'loss', loss: 'win', draw: 'draw', unknown: 'unknown' } as const

/** In moves of the winner, as players count. */
export const movesToEnd = ({ plies }: Prospect) => (plies === null ? null : Math.ceil(plies / 2))

export function describeVerdict(verdict: Prospect): string {
  const moves = movesToEnd(verdict)
  const words = { win: 'wins', loss: 'loses', draw: 'draws', unknown: 'not proven' }[verdict.outcome]
  return moves === null ? words : `${words} in ${countOf(moves, 'move')}`
}

/** The verdict on the move that led to this position. */
async function judgeLastMove(position: InARow, signal: AbortSignal): Promise<Prospect> {
  const { status } = position.state
  if (status !== 'playing') return status === 'won' ? { outcome: 'win', plies: 1 } : { outcome: 'draw', plies: null }
  const { outcome, plies } = await position.solve({ signal })
  return { outcome: REVERSED[outcome], plies: plies === null ? null : plies + 1 }
}

/** While `isWanted`, judges the moves that are possible, then those played, the latest first. */
export function useVerdicts(game: Ref<InARow>, isWanted: () => boolean, onError: (error: Error) => void) {
  const possible = shallowRef<readonly Verdict[]>([])
  /** By move number, from 0. */
  const played = shallowRef<readonly (Prospect | undefined)[]>([])
  let judged: { game: InARow; moves: readonly Move[] } | undefined

  /** Verdicts stand as far as the game still follows the moves that they were given for. */
  function dropOutdated() {
    const moves = game.value.moves()
    const before = judged?.game === game.value ? judged.moves : []
    const fork = moves.findIndex(({ row, col }, ply) => row !== before[ply]?.row || col !== before[ply]?.col)
    played.value = played.value.slice(0, fork === -1 ? moves.length : fork)
    possible.value = []
    judged = { game: game.value, moves }
  }

  async function judge(signal: AbortSignal) {
    const position = game.value.clone()
    try {
      const analysis = position.state.status === 'playing' ? await position.analyze({ signal }) : []
      signal.throwIfAborted()
      possible.value = analysis
      for (let ply = position.state.moveCount - 1; ply >= 0; ply--, position.undo()) {
        if (played.value[ply]) continue
        const verdict = await judgeLastMove(position, signal)
        signal.throwIfAborted()
        played.value = Object.assign([...played.value], { [ply]: verdict })
      }
    } catch (error) {
      if (!signal.aborted) onError(error as Error)
    }
  }

  watch(
    [() => game.value.state, isWanted],
    ([, shouldJudge], _, onCleanup) => {
      dropOutdated()
      if (!shouldJudge) return
      const controller = new AbortController()
      onCleanup(() => controller.abort())
      void judge(controller.signal)
    },
    { immediate: true },
  )

  return { possible, played }
}
