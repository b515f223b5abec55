/** A download of the search: its wasm, lean or whole, or a file of its data. Each is `#wasm/<part>`. */
export type Part = 'search' | 'search-whole' | 'book' | 'network'
