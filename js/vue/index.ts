export type { Source } from './source'
export type { GameRefs, UseGameSettings } from './use-game'
export { useInARow } from './use-in-a-row'
export { useMinesweeper } from './use-minesweeper'
