// What the package ships in dist/, beside the builds of js/index.ts. `exports` in package.json points at these.

export interface Entry {
  source: string
  /** The name in dist/, without an extension. */
  name: string
  /**
   * - `module`: `.mjs` and `.cjs` with their declarations, which import `gridplay` and the optional peers.
   * - `node`: the same, for Node alone.
   * - `command`: a `.cjs` program.
   * - `script`: a `.js` file for a script tag, with everything bundled. Its exports join the global `gridplay`.
   */
  kind: 'module' | 'node' | 'command' | 'script'
  /** A script that loads the search from a file beside it. */
  search?: 'beside'
}

export const wasmEntry: Entry = { source: 'js/index.ts', name: 'wasm', kind: 'module' }

export const entries: Entry[] = [
  // One entry a line.
  { source: 'js/index.ts', name: 'gridplay.global', kind: 'script' },
  { source: 'js/script-tags/in-a-row.ts', name: 'gridplay-in-a-row.global', kind: 'script', search: 'beside' },
  { source: 'js/script-tags/search.ts', name: 'gridplay-search.global', kind: 'script' },
  { source: 'js/script-tags/search-gomoku.ts', name: 'gridplay-search-gomoku.global', kind: 'script' },
  { source: 'js/script-tags/minesweeper.ts', name: 'gridplay-minesweeper.global', kind: 'script' },
  { source: 'js/compat/index.ts', name: 'compat', kind: 'module' },
  { source: 'js/records/index.ts', name: 'records', kind: 'module' },
  { source: 'js/vue/index.ts', name: 'vue', kind: 'module' },
  { source: 'js/client/index.ts', name: 'client', kind: 'module' },
  { source: 'js/client/index.ts', name: 'gridplay-client.global', kind: 'script' },
  { source: 'js/server/index.ts', name: 'server', kind: 'node' },
  { source: 'js/server/command.ts', name: 'gridplay-server', kind: 'command' },
]
