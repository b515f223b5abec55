import { backend, InARow, Minesweeper } from 'gridplay'
import { play } from './play.mjs'

console.log(JSON.stringify(await play({ backend, InARow, Minesweeper })))
