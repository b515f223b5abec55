/** A download of the search: its wasm, lean or whole, a file of its data, or the queue that runs it. */
export type Part = 'search' | 'search-whole' | 'book' | 'network' | 'queue'
