// `#search` in ES modules: a bundler makes each part a file of its own.
import type { Part } from './part'

const failedUrls: Partial<Record<Part, string>> = {}
let retries = 0

export async function fetchPart(part: Part): Promise<string> {
  try {
    return (await (part === 'search' ? import('#wasm/search') : import('#wasm/search-gomoku'))).default
  } catch (error) {
    // A browser remembers a failed import for the life of the page, but not under another URL. Only its error tells
    // what the bundler has named the file.
    const url = failedUrls[part]
    failedUrls[part] ??= error instanceof TypeError ? /https?:\/\/\S+/.exec(error.message)?.[0] : undefined
    if (url === undefined) throw error
    const fresh = `${url}${url.includes('?') ? '&' : '?'}retry=${++retries}`
    return ((await import(/* @vite-ignore */ /* webpackIgnore: true */ fresh)) as { default: string }).default
  }
}
