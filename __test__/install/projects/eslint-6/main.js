import { Minesweeper } from 'gridplay'
import { MineSweeper } from 'gridplay/compat'
import { InARow } from 'gridplay/rules'
import { useGame } from 'gridplay/vue'

export default () => [new Minesweeper(), new MineSweeper(9), useGame(InARow, 'gomoku')]
