import { Minesweeper } from 'gridplay/rules'

const game = new Minesweeper()
game.reveal(4, 4)
document.title = Minesweeper.load(game.save()).state.canUndo && 'ready'
