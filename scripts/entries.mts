// What the package ships in dist/, beside the two builds of js/index.ts. `exports` in package.json points at these.

export interface Entry {
  source: string
  /** The name in dist/, without an extension. */
  name: string
  /**
   * - `module`: `.mjs` and `.cjs` with their declarations, which import `gridplay` and other packages.
   * - `command`: a `.cjs` program, likewise.
   * - `script`: a `.js` file for a script tag, with everything bundled. Its exports join the global `gridplay`.
   */
  kind: 'module' | 'command' | 'script'
}

export const entries: Entry[] = [
  // One entry a line.
  { source: 'js/index.ts', name: 'gridplay.global', kind: 'script' },
  { source: 'js/compat/index.ts', name: 'compat', kind: 'module' },
  { source: 'js/vue/index.ts', name: 'vue', kind: 'module' },
  { source: 'js/client/index.ts', name: 'client', kind: 'module' },
  { source: 'js/client/index.ts', name: 'gridplay-client.global', kind: 'script' },
  { source: 'js/server/index.ts', name: 'server', kind: 'module' },
  { source: 'js/server/command.ts', name: 'gridplay-server', kind: 'command' },
  { source: 'js/server/rooms/mine-layer-worker.ts', name: 'mine-layer-worker', kind: 'command' },
]
