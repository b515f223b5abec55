/** A download of the search: its code, or the weights of the five-in-a-row network. Each is `#wasm/<part>`. */
export type Part = 'search' | 'search-gomoku'
