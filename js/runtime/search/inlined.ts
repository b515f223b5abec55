// `#search` where nothing can be fetched later: in CommonJS, on webpack 4, in workerd and in the whole script-tag file.
import book from '#wasm/book'
import network from '#wasm/network'
import search from '#wasm/search'
import generic from '#wasm/search-generic'
import whole from '#wasm/search-whole'
import type { Part } from './part'

export const hasLeanApart = true

export async function fetchPart(part: Part, _retry: number): Promise<string> {
  return { search, 'search-whole': whole, 'search-generic': generic, book, network }[part]
}
