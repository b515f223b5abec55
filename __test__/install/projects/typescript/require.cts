import gridplay = require('gridplay')
import client = require('gridplay/client')
import compat = require('gridplay/compat')
import rules = require('gridplay/rules')
import server = require('gridplay/server')
import vue = require('gridplay/vue')

const game: gridplay.InARow = vue.useInARow('gomoku').game.value
const light: rules.InARow = vue.useGame(rules.InARow, 'gomoku').game.value
const cells: compat.ICell[][] = new compat.MineSweeper(9).boardList

export = {
  game,
  light,
  cells,
  online: server.createServer().then(({ port }) => client.connect(`http://localhost:${port}`)),
}
