// The two wasm modules of an in-a-row game: its rules come with the page, and its search at first use.
import { fetchSearch } from '#search'
import packed from '#wasm/in-a-row'
import { Program } from '../backend/program'
import { GameError } from '../checks/error'

export const rules = new Program(packed)

let search: Promise<Program> | undefined

/** After a failure to fetch it, the next call tries again. */
export async function compileSearch(): Promise<WebAssembly.Module> {
  search ??= fetchSearch().then(
    (fetched) => new Program(fetched),
    (error: Error) => {
      search = undefined
      throw new GameError('UNAVAILABLE', `the search's code could not be fetched: ${error.message}`)
    },
  )
  return (await search).compile()
}
