import { shallowRef, watch, type Ref } from 'vue'

/** A choice that is remembered in this browser. Without a working store, it lasts for the visit. */
export function usePreference<const T>(name: string, choices: readonly T[], initial: NoInfer<T>): Ref<T> {
  const key = `gridplay.${name}`
  const preference: Ref<T> = shallowRef(initial)
  try {
    const stored = localStorage.getItem(key)
    preference.value = choices.find((choice) => String(choice) === stored) ?? initial
  } catch {
    // The initial choice stands.
  }
  watch(preference, (choice) => {
    try {
      localStorage.setItem(key, String(choice))
    } catch {
      // The game's own save reports the failing store.
    }
  })
  return preference
}
