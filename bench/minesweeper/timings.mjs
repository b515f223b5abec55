import { Minesweeper as Native } from 'gridplay'
import { Minesweeper as Wasm } from 'gridplay/wasm'
import { needs, readJsonLines } from '../../__test__/support/shared-data.mjs'
import { figure, median, printTable, quantile } from '../support/report.mjs'
import { timePeer } from './peer.mjs'

const BUILDS = [Native, Wasm]
const SEEDS = 1000
const REVIEWS = 200
const ROUNDS = 20
const REPEATS = 5
const REFERENCE = 'minesweeper/positions.jsonl'

const range = (length) => Array.from({ length }, (_, index) => index)

/** Times `call` on each input, after a few calls to warm up. It fails by returning `false`. */
function time(inputs, call) {
  inputs.slice(0, inputs.length / 10).forEach(call)
  let failures = 0
  const times = inputs.map((input) => {
    const start = performance.now()
    if (call(input) === false) failures++
    return performance.now() - start
  })
  return { times, failures }
}

/** A whole game's start, as a user pays for it: the constructor, the first click and its flood. */
function timeBoards(Game, size, seeds) {
  return time(range(seeds), (seed) => {
    const game = new Game({ ...size, noGuess: true, seed })
    const { ok } = game.reveal(3, 3)
    game.dispose()
    return ok
  })
}

function compared(work, peer, ours) {
  const row = (name, share) => {
    const [theirs, ...builds] = [peer, ...ours].map(({ times }) => quantile(times, share))
    return [`${work}, ${name}`, theirs, ...builds.flatMap((ms) => [ms, `${figure(theirs / ms)}×`])]
  }
  const failures = [`${work}, failures`, peer.failures, ...ours.flatMap((build) => [build.failures, ''])]
  return [row('median', 0.5), row('p99', 0.99), failures]
}

/** The reference positions, or where they are absent, those in which `autoplay` lost. */
function expertPositions() {
  if (!needs(REFERENCE).skip) return ['reference', readJsonLines(REFERENCE).map(({ position }) => position)]
  const lost = range(200).flatMap((seed) => {
    const game = new Native({ preset: 'expert', seed })
    return game.autoplay() === 'lost' && game.undo().ok ? [game.state.cells] : []
  })
  const symbol = ({ kind, adjacent }) => (kind === 'open' ? adjacent : 'H')
  return ['played', lost.map((cells) => cells.map((row) => row.map(symbol).join('')))]
}

function besidePeer() {
  const boards = [99, 130, 170].flatMap((mines) => {
    const ours = BUILDS.map((Game) => timeBoards(Game, { preset: 'expert', mines }, SEEDS))
    const rows = compared(`No-guess, ${mines} mines`, timePeer(['adjust', mines, SEEDS]), ours)
    if (mines === 99) rows.push(...compared('The same, peer by rejection', timePeer(['reject', mines, SEEDS]), ours))
    return rows
  })
  const [source, positions] = expertPositions()
  const repeated = (separator) => range(REPEATS).flatMap(() => positions.map((rows) => rows.join(separator)))
  // A round takes milliseconds, so the three take turns: a slow spell of the machine must not fall on one of them.
  const rounds = range(ROUNDS).map(() => [
    timePeer(['probabilities', 99], repeated(' ').join('\n')),
    ...BUILDS.map((Game) => time(repeated('\n'), (position) => Game.probabilitiesOf(position, 99).exact)),
  ])
  const [peer, ...ours] = rounds[0].map((_, who) => ({
    times: rounds.flatMap((round) => round[who].times),
    failures: rounds.reduce((sum, round) => sum + round[who].failures, 0),
  }))
  return [...boards, ...compared(`Probabilities, ${source} positions`, peer, ours)]
}

function timeHints(Game) {
  const game = new Game({ preset: 'expert', noGuess: true, seed: 'hints' })
  const positions = []
  while (positions.length < SEEDS) {
    const hint = game.hint()
    positions.push(...(hint ? [game.clone()] : []))
    if (!hint) game.reset()
    else game[hint.action === 'reveal' ? 'reveal' : 'toggleFlag'](hint.row, hint.col)
  }
  return time(positions, (position) => position.hint())
}

/** The slowest kind of hint: at each guess of games that follow the hints. */
function timeGuesses(Game) {
  const positions = []
  for (let seed = 0; positions.length < SEEDS; seed++) {
    const game = new Game({ preset: 'expert', seed })
    for (let hint = game.hint(); hint; hint = game.hint()) {
      if (!hint.certain) positions.push(game.clone())
      game[hint.action === 'reveal' ? 'reveal' : 'toggleFlag'](hint.row, hint.col)
    }
  }
  return time(positions, (position) => position.hint())
}

/** Games that `autoplay` plays to their end, each reviewed as a user waits for it: from the call to the answer. */
async function timeReviews(Game) {
  const times = []
  let failures = 0
  for (const seed of range(REVIEWS)) {
    const game = new Game({ preset: 'expert', seed })
    game.autoplay()
    const start = performance.now()
    const moves = await game.review()
    times.push(performance.now() - start)
    if (!moves.every(({ exact }) => exact)) failures++
  }
  return { times, failures }
}

async function alone() {
  const jobs = {
    'No-guess, 100×100 with 2,000 mines': (Game) => timeBoards(Game, { rows: 100, cols: 100, mines: 2000 }, 200),
    'No-guess, 2048×2048 with 800,000 mines': (Game) => timeBoards(Game, { rows: 2048, cols: 2048, mines: 8e5 }, 3),
    'A hint on expert': timeHints,
    'A hint that is a guess': timeGuesses,
    'An expert game by `autoplay`': (Game) =>
      time(range(SEEDS), (seed) => new Game({ preset: 'expert', seed }).autoplay()),
    'The `review` of such a game': timeReviews,
  }
  const rows = []
  for (const [work, job] of Object.entries(jobs)) {
    const builds = [await job(Native), await job(Wasm)]
    const figures = builds.flatMap(({ times }) => [median(times), quantile(times, 0.99)])
    rows.push([work, ...figures, builds[0].failures + builds[1].failures])
  }
  return rows
}

export async function printTimings() {
  printTable('Minesweeper on 16×30 beside ms_toollib (ms)', [
    ['Work', 'ms_toollib', 'Native', 'Faster by', 'Wasm', 'Faster by'],
    ...besidePeer(),
  ])
  printTable('Minesweeper alone (ms)', [
    ['Work', 'Native median', 'p99', 'Wasm median', 'p99', 'Failures'],
    ...(await alone()),
  ])
}
