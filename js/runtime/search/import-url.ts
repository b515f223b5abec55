/**
 * Where to import a file anew, given a function that is one `import()` of it. A browser remembers a failed or stalled import
 * for the life of the page, but not under another URL. Only the function's text tells what the bundler has named the file.
 * Webpack leaves no import there, and tries again itself.
 */
export function freshUrl(load: () => unknown, retry: number): string | undefined {
  const file = retry > 0 ? /\bimport\s*\(\s*["'`](.+?)["'`]/.exec(String(load))?.[1] : undefined
  return file && `${file}${file.includes('?') ? '&' : '?'}retry=${retry}`
}
