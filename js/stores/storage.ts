/** `localStorage`, or anything with these two of its methods. */
export interface TextStorage {
  getItem(key: string): string | null
  setItem(key: string, text: string): void
}

/**
 * Copies a text that is about to be overwritten, as a newer release or a person may still read it. If the copy does not
 * fit, the throw protects the original.
 */
export function keepUnreadable(storage: TextStorage, key: string, text: string): void {
  let copy = 1
  const copyKey = () => `${key}.unreadable-${copy}`
  while ((storage.getItem(copyKey()) ?? text) !== text) copy++
  storage.setItem(copyKey(), text)
}
