// `#search` where nothing can be fetched later: in CommonJS, on webpack 4 and in the whole script-tag file.
import packed from '#wasm/search'

export async function fetchSearch(): Promise<string> {
  return packed
}
