// `#search` in the small script-tag file. It adds a script tag, as a page from file:// can neither fetch nor import.
import type { Part } from './part'

/** The file with each part. The first serves any search of a standard game. */
const FILES = {
  'search-whole': 'search',
  book: 'search',
  search: 'search-gomoku',
  network: 'search-gomoku',
  'search-generic': 'search-variants',
}

/** Whether the lean module can be had without the network. */
export const hasLeanApart = false

/** Known only while this file first runs. */
const ownTag = (globalThis.document as Document | undefined)?.currentScript as HTMLScriptElement | null | undefined

const loaded = (part: Part): string | undefined =>
  (globalThis as { gridplay?: Record<string, string> }).gridplay?.[`part:${part}`]

/** The files on their way, which two parts may ask for at once. */
const adding = new Map<string, Promise<unknown>>()

function addTag(file: string, retry: number): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (!ownTag?.src) throw new Error(`add ${file} to the page`)
    const tag = document.createElement('script')
    const url = new URL(file + new URL(ownTag.src).search, ownTag.src)
    // Under the same URL, it would wait behind a request that has stalled.
    if (retry > 0) url.searchParams.set('retry', String(retry))
    tag.src = url.href
    tag.nonce = ownTag.nonce
    tag.addEventListener('load', resolve)
    tag.addEventListener('error', () => {
      tag.remove()
      reject(new Error(`${tag.src} did not load`))
    })
    document.head.append(tag)
  })
}

export async function fetchPart(part: Part, retry: number): Promise<string> {
  const file = `gridplay-${FILES[part]}.global.js`
  if (loaded(part) === undefined) {
    if (retry > 0 || !adding.has(file)) adding.set(file, addTag(file, retry))
    await adding.get(file)!.finally(() => adding.delete(file))
  }
  const packed = loaded(part)
  if (packed === undefined) throw new Error(`what was served as ${file} is not that file`)
  return packed
}
