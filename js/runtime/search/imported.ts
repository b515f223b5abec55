// `#search` in ES modules: a bundler makes each part a file of its own.
import type { Part } from './part'

const IMPORTS = {
  search: () => import('#wasm/search'),
  'search-whole': () => import('#wasm/search-whole'),
  book: () => import('#wasm/book'),
  network: () => import('#wasm/network'),
  queue: () => import('#queue'),
}

export const hasLeanApart = true

export async function fetchPart(part: Part, retry: number): Promise<unknown> {
  // A browser remembers a failed or stalled import for the life of the page, but not under another URL. Only the
  // function's text tells what the bundler has named the file. Webpack leaves no import there, and tries again itself.
  const file = retry > 0 && /\bimport\s*\(\s*["'`](.+?)["'`]/.exec(String(IMPORTS[part]))?.[1]
  if (!file) return (await IMPORTS[part]()).default
  const fresh = `${file}${file.includes('?') ? '&' : '?'}retry=${retry}`
  return ((await import(/* @vite-ignore */ /* webpackIgnore: true */ fresh)) as { default: unknown }).default
}
