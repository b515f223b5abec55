// Import this before Vue, which looks for a document as it loads.
import { JSDOM } from 'jsdom'

export const STORAGE_QUOTA = 20_000

const { window } = new JSDOM('', { url: 'http://localhost/', storageQuota: STORAGE_QUOTA })
const { document, localStorage, Element, SVGElement } = window
for (const [name, value] of Object.entries({ window, document, localStorage, Element, SVGElement })) {
  Object.defineProperty(globalThis, name, { value, configurable: true })
}
