import { computed, reactive } from 'vue'
import { useKept } from '../preference'

/** A form's fields: what was last typed into each, or else what is in force. */
export function useDraft<Fields extends object>(name: string, inForce: () => Fields): Fields {
  const typed = useKept<Partial<Fields>>(name, {})
  const fields = (Object.keys(inForce()) as (keyof Fields)[]).map((key) => [
    key,
    computed({
      get: () => typed.value[key] ?? inForce()[key],
      set: (value) => (typed.value = { ...typed.value, [key]: value }),
    }),
  ])
  return reactive(Object.fromEntries(fields)) as Fields
}
