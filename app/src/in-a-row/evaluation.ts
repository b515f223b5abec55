import type { Candidate, Evaluation, InARow } from 'gridplay'
import type { BoardMark } from 'gridplay/boards'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { percent } from '../ui/figures'
import { ui } from '../ui/words'
import { words } from './words'

const LINES = 3

/** `wins in 3 moves` where that is proven, else `62%`. */
export function describeProspect({ outcome, plies, expectedScore }: Candidate): string {
  if (outcome === 'unknown') return `${percent(expectedScore)}%`
  const verb = words.value.outcomes[outcome]
  // Players count the winner's moves.
  return plies === null ? verb : words.value.outcomeIn(verb, Math.ceil(plies / 2))
}

export function marksFor(candidates: readonly Candidate[]): BoardMark[] {
  return candidates.map((candidate, rank) => ({
    ...candidate.move,
    text: String(rank + 1),
    label: ui.value.list(words.value.choice(rank + 1), describeProspect(candidate)),
    tone: candidate.outcome === 'loss' ? 'bad' : rank === 0 ? 'good' : undefined,
  }))
}

/** While `isWanted`, follows the search of each position as it deepens. */
export function useEvaluation(game: Ref<InARow>, isWanted: () => boolean, onError: (error: unknown) => void) {
  const found = shallowRef<readonly Candidate[]>([])
  /** Player 1's expected score. It stands until the next is known, so that the bar does not jump back. */
  const balance = shallowRef(0.5)

  watch(
    [() => game.value.state, isWanted],
    ([{ status, turn, winner }, shouldSearch], _, onCleanup) => {
      found.value = []
      if (status !== 'playing') balance.value = winner === null ? 0.5 : Number(winner === 1)
      if (status !== 'playing' || !shouldSearch) return
      const controller = new AbortController()
      const { signal } = controller
      onCleanup(() => controller.abort())
      function show({ expectedScore, candidates }: Evaluation) {
        if (signal.aborted) return
        balance.value = turn === 1 ? expectedScore : 1 - expectedScore
        found.value = candidates
      }
      game.value
        .evaluate({ lines: LINES, signal, onProgress: show })
        .then(show, (error: unknown) => signal.aborted || onError(error))
    },
    { immediate: true },
  )

  // A move that loses is no advice while another does not.
  const candidates = computed(() =>
    found.value.filter(({ outcome }) => outcome !== 'loss' || found.value[0]?.outcome === 'loss'),
  )

  return { balance, candidates }
}
