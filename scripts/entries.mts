// What the package ships in dist/. `exports` in package.json points at these.

export interface Entry {
  source: string
  /** The name in dist/, without an extension. */
  name: string
  /**
   * - `engine`: the classes, on wasm. Node and workerd get builds of their own.
   * - `module`: `.mjs` and CommonJS with their declarations, which import `gridplay` and the optional peers.
   * - `node`: the same, for Node alone.
   * - `command`: a program.
   * - `script`: a `.js` file for a script tag, with everything bundled. Its exports join the global `gridplay`.
   */
  kind: 'engine' | 'module' | 'node' | 'command' | 'script'
  /** A script that loads the search from a file beside it. */
  search?: 'beside'
}

export const entries: Entry[] = [
  { source: 'js/index.ts', name: 'wasm', kind: 'engine' },
  { source: 'js/rules/index.ts', name: 'rules', kind: 'engine' },
  { source: 'js/script-tags/rules-in-a-row.ts', name: 'gridplay-rules-in-a-row.global', kind: 'script' },
  { source: 'js/script-tags/computer.ts', name: 'gridplay-computer.global', kind: 'script', search: 'beside' },
  { source: 'js/script-tags/rules-minesweeper.ts', name: 'gridplay-rules-minesweeper.global', kind: 'script' },
  { source: 'js/index.ts', name: 'gridplay.global', kind: 'script' },
  { source: 'js/script-tags/in-a-row.ts', name: 'gridplay-in-a-row.global', kind: 'script', search: 'beside' },
  { source: 'js/script-tags/search.ts', name: 'gridplay-search.global', kind: 'script' },
  { source: 'js/script-tags/search-gomoku.ts', name: 'gridplay-search-gomoku.global', kind: 'script' },
  { source: 'js/script-tags/search-variants.ts', name: 'gridplay-search-variants.global', kind: 'script' },
  { source: 'js/script-tags/minesweeper.ts', name: 'gridplay-minesweeper.global', kind: 'script' },
  { source: 'js/compat/index.ts', name: 'compat', kind: 'module' },
  { source: 'js/records/index.ts', name: 'records', kind: 'module' },
  { source: 'js/vue/index.ts', name: 'vue', kind: 'module' },
  { source: 'js/boards/index.ts', name: 'boards', kind: 'module' },
  { source: 'js/client/index.ts', name: 'client', kind: 'module' },
  { source: 'js/client/index.ts', name: 'gridplay-client.global', kind: 'script' },
  { source: 'js/server/index.ts', name: 'server', kind: 'node' },
  { source: 'js/server/command.ts', name: 'gridplay-server', kind: 'command' },
]
