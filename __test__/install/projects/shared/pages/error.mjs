import { GameError } from 'gridplay'

window.isGameError = (error) => error instanceof GameError
document.title = 'ready'
