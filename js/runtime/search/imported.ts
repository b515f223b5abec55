// `#search` in ES modules: a bundler makes each part a file of its own.
import { freshUrl } from './import-url'
import type { Part } from './part'

const IMPORTS = {
  search: () => import('#wasm/search'),
  'search-whole': () => import('#wasm/search-whole'),
  'search-generic': () => import('#wasm/search-generic'),
  book: () => import('#wasm/book'),
  network: () => import('#wasm/network'),
}

export const hasLeanApart = true

export async function fetchPart(part: Part, retry: number): Promise<string> {
  const url = freshUrl(IMPORTS[part], retry)
  return (await (url ? import(/* @vite-ignore */ /* webpackIgnore: true */ url) : IMPORTS[part]())).default
}
