// OpenSpiel as an oracle for ultimate and misère, and as an opponent at ultimate.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { InARow } from 'gridplay'
import { InARow as WasmInARow } from 'gridplay/wasm'
import { random } from '../../__test__/support/random.mjs'
import { make, MISERE } from '../../__test__/variants/games.mjs'
import { margin, playMatch, score, tally } from '../support/match.mjs'
import { pythonCommand } from '../support/python.mjs'
import { printTable } from '../support/report.mjs'

const ULTIMATE = 'ultimate-tic-tac-toe'
const ORACLE_GAMES = 300

const pairs = (moves) => moves.map(({ row, col }) => [row, col])
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

/** Runs `use` with the function that asks the peer about a game. */
async function withPeer(use) {
  const [python, script] = pythonCommand(new URL('open_spiel_peer.py', import.meta.url))
  const peer = spawn(python, [script], { stdio: ['pipe', 'pipe', 'inherit'] })
  const lines = createInterface(peer.stdout)[Symbol.asyncIterator]()
  async function ask(game, ms) {
    peer.stdin.write(`${JSON.stringify({ game: game.options.variant, moves: pairs(game.moves()), ms })}\n`)
    return JSON.parse((await lines.next()).value)
  }
  await use(ask).finally(() => peer.stdin.end())
}

export const checkRules = () =>
  withPeer(async (ask) => {
    const [dice, table] = [random(0), [['Variant', 'Games', 'Positions that agree']]]
    for (const options of [ULTIMATE, MISERE]) {
      let positions = 0
      const game = new InARow(options)
      for (let played = 0; played < ORACLE_GAMES; positions++) {
        const { legal, returns } = await ask(game)
        const winner = returns.indexOf(1) + 1 || null
        assert.deepEqual([pairs(game.legalMoves()), game.state.winner], [legal, winner], game.notation())
        if (legal.length > 0) make(game, dice.pick(game.legalMoves()))
        else {
          game.restart()
          played++
        }
      }
      table.push([game.options.variant, ORACLE_GAMES, positions])
    }
    printTable("Random games beside OpenSpiel's rules", table)
  })

export const playBot = ({ games, ms, wasm }) =>
  withPeer(async (ask) => {
    const [own, peers] = [[], []]
    async function level5(game) {
      const began = performance.now()
      return game.bestMove({ timeMs: Number(ms) }).finally(() => own.push(performance.now() - began))
    }
    async function bot(game) {
      const { move, ms: spent } = await ask(game, Number(ms))
      peers.push(spent)
      return { row: move[0], col: move[1] }
    }
    const boards = Array(games / 2).fill(new (wasm ? WasmInARow : InARow)(ULTIMATE))
    const { total, byOpening } = await playMatch(boards, level5, bot)
    printTable("Level 5 against OpenSpiel's MCTS bot", [
      ['Score', 'Won–drawn–lost', 'Mean ms a move', "The bot's"],
      [`${score(total)} ± ${margin(byOpening)}`, tally(total), mean(own), mean(peers)],
    ])
  })
