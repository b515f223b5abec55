import { InARow } from 'gridplay'

new InARow('tic-tac-toe').play(1, 1)
window.search = (preset, level) => new InARow(preset).bestMove({ level })
document.title = 'ready'
