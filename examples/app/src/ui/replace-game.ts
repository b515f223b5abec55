import type { Ref } from 'vue'
import { useQuestion } from './question'
import { ui } from './words'

/** The one way to put a game aside for another: if it is under way, the player is asked first. */
export function useReplaceGame<Game>(game: Ref<Game>, isUnderWay: () => boolean, onReplaced?: () => void) {
  const ask = useQuestion()

  /** Resolves to whether the player let it happen. */
  async function replace(next: Game): Promise<boolean> {
    if (isUnderWay() && !(await ask(ui.value.abandon))) return false
    game.value = next
    onReplaced?.()
    return true
  }

  return { replace }
}
