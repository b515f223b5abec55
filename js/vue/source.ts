import { unref, type Ref } from 'vue'

/** A value, a ref or a getter. Vue 2.7 has neither `MaybeRefOrGetter` nor `toValue`. */
export type Source<T> = T | Readonly<Ref<T>> | (() => T)

export function read<T>(source: Source<T>): T {
  return typeof source === 'function' ? (source as () => T)() : unref(source as T | Ref<T>)
}
