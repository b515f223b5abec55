export { backend, GameError, InARow } from '../rules/index'
