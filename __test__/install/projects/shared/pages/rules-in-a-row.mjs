import { InARow } from 'gridplay/rules'

const game = new InARow('renju')
game.play(7, 7)
document.title = InARow.load(game.save()).state.moveCount === 1 && 'ready'
