export { backend, ComputerPlayer, createSerializer, GameError, InARow, persistGames } from '../index'
