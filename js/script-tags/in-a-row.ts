export { backend, ComputerPlayer, createSerializer, GameError, InARow } from '../index'
