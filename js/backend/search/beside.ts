// `#search` in the small script-tag file. It adds a script tag, as a page from file:// can neither fetch nor import.

const FILE = 'gridplay-search.global.js'

/** Known only while this file first runs. */
const ownTag = (globalThis.document as Document | undefined)?.currentScript as HTMLScriptElement | null | undefined

const loaded = (): string | undefined => (globalThis as { gridplay?: { searchWasm?: string } }).gridplay?.searchWasm

function addTag(): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (!ownTag?.src) throw new Error(`add ${FILE} to the page`)
    const tag = document.createElement('script')
    tag.src = new URL(FILE + new URL(ownTag.src).search, ownTag.src).href
    tag.nonce = ownTag.nonce
    tag.addEventListener('load', resolve)
    tag.addEventListener('error', () => {
      tag.remove()
      reject(new Error(`${tag.src} did not load`))
    })
    document.head.append(tag)
  })
}

export async function fetchSearch(): Promise<string> {
  if (loaded() === undefined) await addTag()
  const packed = loaded()
  if (packed === undefined) throw new Error(`what was served as ${FILE} is not that file`)
  return packed
}
