import { onScopeDispose, shallowRef } from 'vue'

export interface Question {
  title: string
  consequence: string
  /** The label of the button that goes ahead. */
  yes: string
}

/** What `QuestionDialog` shows. */
export const openQuestion = shallowRef<(Question & { answer(isYes: boolean): void }) | null>(null)

/** Asks before a step that cannot be undone. A question whose page is left is never answered. */
export function useQuestion() {
  let own: typeof openQuestion.value = null
  onScopeDispose(() => {
    if (openQuestion.value === own) openQuestion.value = null
  })

  return (question: Question) =>
    new Promise<boolean>((resolve) => {
      openQuestion.value = own = {
        ...question,
        answer(isYes) {
          openQuestion.value = null
          resolve(isYes)
        },
      }
    })
}
