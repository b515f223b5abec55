// `#searching` in all other builds.
import { prefetch, run } from './searching'

export const searching = async () => ({ prefetch, run })
