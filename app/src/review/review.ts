import type { MoveResult, Progress, Step } from 'gridplay'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { words } from './words'

/** A move as the graph and the list of mistakes show it. */
export interface Moment {
  /** From 0 at the foot of the graph to 1 at its top. */
  height: number
  /** The dot on the graph. All but `luck` are listed as mistakes. */
  mark: 'mistake' | 'slip' | 'luck' | null
  /** Whether it lost the game. The review opens there. */
  isDecisive: boolean
  comment: string
}

interface Reviewable<Entry> {
  review(options: { signal: AbortSignal; onProgress(progress: Progress): void }): Promise<Entry[]>
  save(): string
  history(): Step[]
  goTo(n: number): MoveResult
}

interface Winding {
  /** The steps that have an entry. Flags and passes have none. */
  kinds: readonly Step['kind'][]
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
export function useReview<Entry>(game: Reviewable<Entry>, { kinds, shows }: Winding) {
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

  const steps = game.history().flatMap(({ kind }, step) => (kinds.includes(kind) ? step : []))
  watch(entry, () => game.goTo((steps[index.value] ?? 0) + Number(shows === 'after')))

  /** Why there is nothing to step through. */
  const excuse = computed(() => {
    if (typeof progress.value === 'number') return words.value.reviewing(progress.value)
    return progress.value === 'failed' ? words.value.failed : words.value.nothing
  })

  return { entries, index, entry, excuse }
}
