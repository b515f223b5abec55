import { useEventListener } from '@vueuse/core'
import { nextTick, onMounted, onUnmounted } from 'vue'

/**
 * Gives a screen that lies over a game, at the game's address, an entry in the browser's history. Back then calls
 * `close`, and stays with the game.
 */
export function useInnerScreen(close: () => unknown): void {
  const { hash } = location
  const isOnEntry = () => history.state?.isInner === true && location.hash === hash
  const enter = () => isOnEntry() || history.pushState({ isInner: true }, '')
  let isShown = true

  onMounted(enter)
  useEventListener('popstate', async () => {
    if (location.hash !== hash || isOnEntry()) return
    await close()
    await nextTick()
    // It asked, and the player chose to stay.
    if (isShown) enter()
  })
  onUnmounted(() => {
    isShown = false
    if (isOnEntry()) history.back()
  })
}
