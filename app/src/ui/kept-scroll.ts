import { useEventListener } from '@vueuse/core'
import { nextTick, onMounted, type Ref } from 'vue'
import { useKept } from '../preference'

/** Brings the board on a stage back to where it was scrolled, after a reload or a visit to another page. */
export function useKeptScroll(stage: Readonly<Ref<HTMLElement | null>>): void {
  const kept = useKept<ScrollToOptions>(`scroll:${location.hash}`, {}, { store: 'sessionStorage' })
  const viewport = () => stage.value?.querySelector('.gp-viewport')

  onMounted(async () => {
    // A stored game takes the place of the fresh one when the whole page is mounted.
    await nextTick()
    viewport()?.scrollTo({ ...kept.value })
  })
  const keep = () => (kept.value = { left: viewport()?.scrollLeft, top: viewport()?.scrollTop })
  useEventListener(stage, 'scroll', keep, { capture: true })
}
