import type { Tool } from '../ui/tools'
import { words } from './words'

/** The button that opens a review. At the end of a game it takes the place of one that has no more use. */
export const reviewTool = (run: () => unknown): Tool => ({ icon: 'graph', label: words.value.review, run })
