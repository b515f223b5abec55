// What the app remembers beside its games. Without a working store, it lasts for the visit.
import { useStorage, type UseStorageOptions } from '@vueuse/core'
import type { Ref } from 'vue'

interface Keeping<T> extends UseStorageOptions<T> {
  /** `sessionStorage` keeps it for this tab alone. */
  store?: 'localStorage' | 'sessionStorage'
  /** For what belongs to a game: if it cannot be stored, the value before it must not pass for it after a reload. */
  dropsStale?: boolean
}

export function useKept<T>(
  name: string,
  initial: T,
  { store = 'localStorage', dropsStale, ...options }: Keeping<T> = {},
): Ref<T> {
  let storage: Storage | undefined
  try {
    storage = window[store]
  } catch {
    // Where storage is blocked, even to name it throws. The game's own save reports that.
  }
  const key = `gridplay.${name}`
  function onError(error: unknown) {
    options.onError?.(error)
    if (dropsStale) storage?.removeItem(key)
  }
  return useStorage(key, initial, storage, { writeDefaults: false, mergeDefaults: true, ...options, onError })
}

/** One of a few choices. */
export function usePreference<const T>(name: string, choices: readonly T[], initial: NoInfer<T>): Ref<T> {
  const read = (stored: string) => choices.find((choice) => String(choice) === stored) ?? initial
  return useKept(name, initial, { serializer: { read, write: String } })
}
