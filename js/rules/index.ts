export { InARow } from '../games/in-a-row/light'
export { init } from '../games/init-rules'
export { Minesweeper } from '../games/minesweeper/light'
export * from '../shared'
