export { Minesweeper as Game } from 'gridplay/rules'
