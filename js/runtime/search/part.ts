/** The search's wasm: the fast searches, lean or whole, or the generic one. */
export type Module = 'search' | 'search-whole' | 'search-generic'

export type Data = 'book' | 'network'

/** A download of the search. Each is `#wasm/<part>`. */
export type Part = Module | Data
