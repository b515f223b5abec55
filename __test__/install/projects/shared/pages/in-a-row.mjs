import { InARow } from 'gridplay'

new InARow('tic-tac-toe').play(1, 1)
window.search = (preset) => new InARow(preset).bestMove({ level: 2 })
document.title = 'ready'
