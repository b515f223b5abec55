// `#search` in ES modules: a bundler makes it a file of its own.

let failedUrl: string | undefined
let retries = 0

export async function fetchSearch(): Promise<string> {
  try {
    return (await import('#wasm/search')).default
  } catch (error) {
    // A browser remembers a failed import for the life of the page, but not under another URL. Only its error tells
    // what the bundler has named the file.
    const url = failedUrl
    failedUrl ??= error instanceof TypeError ? /https?:\/\/\S+/.exec(error.message)?.[0] : undefined
    if (url === undefined) throw error
    const fresh = `${url}${url.includes('?') ? '&' : '?'}retry=${++retries}`
    return ((await import(/* @vite-ignore */ /* webpackIgnore: true */ fresh)) as { default: string }).default
  }
}
