import { type Question, useQuestion } from './question'

/** The one way to put a game aside for another: if something would be lost, the player is asked before `begin` runs. */
export function useReplaceGame<Next extends unknown[]>(
  begin: (...next: Next) => void,
  questionFor: (...next: Next) => Question | null,
) {
  const ask = useQuestion()

  /** Resolves to whether the player let it happen. */
  return async function replace(...next: Next): Promise<boolean> {
    const question = questionFor(...next)
    if (question && !(await ask(question))) return false
    begin(...next)
    return true
  }
}
