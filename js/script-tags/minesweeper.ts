export { backend, createSerializer, GameError, Minesweeper } from '../index'
