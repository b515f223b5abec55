// `#searching` in all other builds.
import { chooseMove, prefetch, run } from './searching'

export const searching = async () => ({ chooseMove, prefetch, run })
