import { useQuestion } from './question'
import { ui } from './words'

/** The one way to put a game aside for another: if it is under way, the player is asked before `begin` runs. */
export function useReplaceGame<Game>(isUnderWay: () => boolean, begin: (next: Game) => void) {
  const ask = useQuestion()

  /** Resolves to whether the player let it happen. */
  return async function replace(next: Game): Promise<boolean> {
    if (isUnderWay() && !(await ask(ui.value.abandon))) return false
    begin(next)
    return true
  }
}
