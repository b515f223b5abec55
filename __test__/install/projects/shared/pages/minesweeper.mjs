import { Minesweeper } from 'gridplay'

const game = new Minesweeper({ noGuess: true })
game.reveal(4, 4)
game.hint()
document.title = 'ready'
