export { backend, createSerializer, GameError, Minesweeper, persistGames } from '../index'
