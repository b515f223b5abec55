// A Cloudflare Worker that calls no `init`. A request names a route and gives its arguments.
import * as gridplay from 'gridplay'
import * as rules from 'gridplay/rules'
import { passSaves, playRules } from './play-rules.mjs'
import { play } from './play.mjs'

const { InARow, Minesweeper } = gridplay
const entries = { gridplay, rules }

const routes = {
  play: () => play(gridplay),
  playRules: (entry) => playRules(entries[entry]),
  passSaves: (from, to) => passSaves(entries[from], entries[to]),
  bestMove: (preset, moves, options) => InARow.fromMoves(preset, moves).bestMove(options),

  followHints() {
    const game = new Minesweeper({ preset: 'beginner', noGuess: true })
    game.reveal(4, 4)
    let guesses = 0
    for (let hint = game.hint(); hint; hint = game.hint()) {
      if (!hint.certain) guesses++
      if (hint.action === 'reveal') game.reveal(hint.row, hint.col)
      else game.toggleFlag(hint.row, hint.col)
    }
    return { status: game.state.status, guesses }
  },

  verify() {
    const board = { preset: 'beginner', noGuess: true, seed: 'daily' }
    const minesweeper = new Minesweeper({ ...board, record: true })
    minesweeper.autoplay()
    const connectFour = new InARow({ preset: 'connect-four', record: true })
    for (const col of [3, 3, 4, 4, 5, 5, 6]) connectFour.drop(col)
    return {
      minesweeper: Minesweeper.verify(minesweeper.recording(), board),
      otherBoard: Minesweeper.verify(minesweeper.recording(), { ...board, seed: 'other' }),
      connectFour: InARow.verify(connectFour.recording(), 'connect-four'),
    }
  },
}

export default {
  async fetch(request) {
    const [route, ...args] = await request.json()
    try {
      return Response.json(await routes[route](...args))
    } catch (error) {
      return new Response(error.stack, { status: 500 })
    }
  },
}
