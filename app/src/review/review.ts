import type { MoveResult, Progress } from 'gridplay'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { words } from './words'

/** A move as the graph and the list of mistakes show it. */
export interface Moment {
  /** From 0 at the foot of the graph to 1 at its top. */
  height: number
  mark: 'mistake' | 'doubt' | null
  comment: string
}

interface Reviewable<Entry> {
  review(options: { signal: AbortSignal; onProgress(progress: Progress): void }): Promise<Entry[]>
  save(): string
  undo(): MoveResult
  redo(): MoveResult
}

interface Winding {
  /** Whether a cell that a step has just changed, by its flat index, was opened or played on. */
  isPlayed(cell: number): boolean
  /** Which side of its move an entry is shown on. */
  shows: 'before' | 'after'
}

let latest: { saved: string; entries: unknown[] } | undefined

/** The latest review is remembered, as players leave one and open it again. */
async function judge<Entry>(game: Reviewable<Entry>, options: Parameters<typeof game.review>[0]): Promise<Entry[]> {
  const saved = game.save()
  if (latest?.saved !== saved) latest = { saved, entries: await game.review(options) }
  return latest.entries as Entry[]
}

/** Has a finished game judged, and winds it to the entry that is being looked at: give it a copy. */
export function useReview<Entry>(game: Reviewable<Entry>, { isPlayed, shows }: Winding) {
  const entries = shallowRef<readonly Entry[]>([])
  const index = shallowRef(0)
  const entry = computed(() => entries.value[index.value])
  const progress = shallowRef<number | 'failed' | 'done'>(0)

  const leaving = new AbortController()
  onScopeDispose(() => leaving.abort())
  const onProgress = ({ done, total }: Progress) => (progress.value = Math.round((100 * done) / total))
  judge(game, { signal: leaving.signal, onProgress }).then(
    (judged) => ([entries.value, progress.value] = [judged, 'done']),
    () => (progress.value = 'failed'),
  )

  // Flags and passes are steps of the history too, but have no entry.
  const steps: number[] = []
  let step = 0
  while (game.undo().ok);
  for (let redone; (redone = game.redo()).ok; step++) if (redone.changed.some(isPlayed)) steps.push(step)

  watch(entry, () => {
    const wanted = (steps[index.value] ?? 0) + Number(shows === 'after')
    for (; step < wanted; step++) game.redo()
    for (; step > wanted; step--) game.undo()
  })

  /** Why there is nothing to step through. */
  const excuse = computed(() => {
    if (typeof progress.value === 'number') return words.value.reviewing(progress.value)
    return progress.value === 'failed' ? words.value.failed : words.value.nothing
  })

  return { entries, index, entry, excuse }
}
