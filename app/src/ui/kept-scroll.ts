import { useEventListener } from '@vueuse/core'
import { nextTick, onMounted, type Ref } from 'vue'
import { useKept } from '../preference'

/** Brings a board back to where it was scrolled, after a reload or a visit to another page. */
export function useKeptScroll(viewport: Readonly<Ref<HTMLElement | null>>): void {
  const kept = useKept<ScrollToOptions>(`scroll:${location.hash}`, {}, { store: 'sessionStorage' })

  onMounted(async () => {
    // A stored game takes the place of the fresh one when the whole page is mounted.
    await nextTick()
    viewport.value?.scrollTo({ ...kept.value })
  })
  useEventListener(viewport, 'scroll', () => {
    kept.value = { left: viewport.value?.scrollLeft, top: viewport.value?.scrollTop }
  })
}
