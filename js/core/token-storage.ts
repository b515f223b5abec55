export type TokenStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>

/** Uses a storage, by default the tab's. One that is missing, blocked or full costs only what a reload would recall. */
export function usingStorage<T>(use: (store: TokenStorage) => T, storage?: TokenStorage | null): T | undefined {
  try {
    const store = storage === undefined ? sessionStorage : storage
    return store ? use(store) : undefined
  } catch {
    return undefined
  }
}
