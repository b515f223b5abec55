// Import this before Vue, which looks for a document as it loads.
import { JSDOM } from 'jsdom'

export const STORAGE_QUOTA = 20_000

const { window } = new JSDOM('', { url: 'http://localhost/', storageQuota: STORAGE_QUOTA })
for (const name of [
  'window',
  'document',
  'localStorage',
  'Element',
  'HTMLElement',
  'SVGElement',
  'Storage',
  'StorageEvent',
  'MutationObserver',
  'getComputedStyle',
]) {
  Object.defineProperty(globalThis, name, { value: window[name], configurable: true })
}
