// A screen that lies over a game, at the game's address, has an entry of its own in the browser's history.
import { useEventListener } from '@vueuse/core'
import { nextTick, onMounted, onUnmounted } from 'vue'

const isOnEntry = () => history.state?.isInner === true

/** For such a screen. Back then calls `close`, and stays with the game. */
export function useInnerScreen(close: () => unknown): void {
  const { hash } = location
  const enter = () => isOnEntry() || history.pushState({ isInner: true }, '')
  let isShown = true

  onMounted(enter)
  onUnmounted(() => (isShown = false))
  useEventListener('popstate', async () => {
    if (location.hash !== hash || isOnEntry()) return
    await close()
    await nextTick()
    // It asked, and the player chose to stay.
    if (isShown) enter()
  })
}

/** For the game's own screen: steps off the entry of one that a button or a reload has closed. */
export function useOuterScreen(): void {
  onMounted(() => isOnEntry() && history.back())
}
