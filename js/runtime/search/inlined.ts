// `#search` where nothing can be fetched later: in CommonJS, on webpack 4 and in the whole script-tag file.
import code from '#wasm/search'
import weights from '#wasm/search-gomoku'
import type { Part } from './part'

export async function fetchPart(part: Part, _retry: number): Promise<string> {
  return part === 'search' ? code : weights
}
