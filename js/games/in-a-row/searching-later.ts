// `#searching` in ES modules: a bundler makes `searching.ts` a file of its own. The build has put all that it
// needs into it, so that it shares nothing with the page, and can be fetched anew after a failure.
import { fileLoader } from '../../runtime/program'
import { download } from '../../runtime/search/download'
import { freshUrl } from '../../runtime/search/import-url'

const load = () => import('#searching-file')

export function searching(): ReturnType<typeof load> {
  const fetch = (retry: number): ReturnType<typeof load> => {
    const url = freshUrl(load, retry)
    return url ? import(/* @vite-ignore */ /* webpackIgnore: true */ url) : load()
  }
  return download('code', fetch, (module) => module).then((module) => (module.loadFromFiles(fileLoader()), module))
}
