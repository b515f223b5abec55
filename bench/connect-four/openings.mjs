// `analyze` at four to seven pieces. An outcome or a length that bitbully disputes ends the run.
import assert from 'node:assert/strict'
import { backend, InARow } from 'gridplay'
import { verdictOf } from '../../__test__/support/connect-four-sets.mjs'
import { random } from '../../__test__/support/random.mjs'
import { ownCpuMs } from '../support/cpu.mjs'
import { printTable } from '../support/report.mjs'
import { startOracle } from './oracle.mjs'

const RUNS = [
  { time: 'default budget', options: {}, count: 40 },
  { time: '`timeMs: 0`', options: { timeMs: 0 }, count: 1000 },
]

function randomOpening(dice, pieces) {
  const game = new InARow('connect-four')
  while (game.state.moveCount < pieces) game.drop(dice.pick(game.legalMoves()).col)
  return game.state.status === 'playing' ? game : randomOpening(dice, pieces)
}

async function check(oracle, game, verdicts) {
  const scores = await oracle.scoreMoves(game)
  for (const { move, outcome, plies } of verdicts) {
    const truth = verdictOf(scores.find(({ col }) => col === move.col).score, game.state.moveCount)
    const isTrue = ['unknown', truth.outcome].includes(outcome) && [null, truth.plies].includes(plies)
    assert.ok(isTrue, `analyze() is wrong about column ${move.col + 1} after ${game.notation()}`)
  }
}

export async function analyzeOpenings() {
  const [oracle, dice] = [startOracle(), random(1)]
  const rows = [['Time', 'Positions with every move proven', 'Wins and losses with `plies`', 'Mean CPU ms']]
  await new InARow('connect-four').analyze()
  for (const { time, options, count } of RUNS) {
    const games = Array.from({ length: count }, (_, index) => randomOpening(dice, 4 + (index % 4)))
    const [answers, start] = [[], ownCpuMs()]
    for (const game of games) answers.push(await game.analyze(options))
    const ms = (ownCpuMs() - start) / count
    for (const [index, game] of games.entries()) await check(oracle, game, answers[index])

    const proven = answers.filter((verdicts) => verdicts.every(({ outcome }) => outcome !== 'unknown'))
    const decisive = answers.flat().filter(({ outcome }) => outcome === 'win' || outcome === 'loss')
    const exact = decisive.filter(({ plies }) => plies !== null)
    rows.push([time, `${proven.length} of ${count}`, `${exact.length} of ${decisive.length}`, ms])
    if (proven.length < count) process.exitCode = 1
  }
  oracle.close()
  printTable(`Connect Four: analyze at four to seven pieces (${backend()})`, rows)
}
