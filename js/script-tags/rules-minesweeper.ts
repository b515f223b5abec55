export { backend, GameError, Minesweeper } from '../rules/index'
