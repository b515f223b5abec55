import assert from 'node:assert/strict'
import { before, describe, test } from 'node:test'
import { FORCED_REPLIES, played, playedRules } from './played.mjs'
import { freshFolder, nodeExecutable, Project } from './project.mjs'

describe('a Cloudflare Worker that wrangler has bundled, with no set-up', () => {
  let project
  before(async () => {
    project = await Project.create('workerd', await nodeExecutable(24))
    Object.assign(project.env, {
      WRANGLER_SEND_METRICS: 'false',
      WRANGLER_SEND_ERROR_REPORTS: 'false',
      // The banner is what checks for updates.
      WRANGLER_HIDE_BANNER: 'true',
      XDG_CONFIG_HOME: freshFolder(),
    })
    await project.node(['node_modules/.bin/wrangler', 'deploy', '--dry-run', '--outdir', 'out'])
  })

  /** Starts the Worker afresh, and gives its answers to requests that all come at once. */
  const call = async (...requests) =>
    JSON.parse(await project.node(['call.mjs', ...requests.map((request) => JSON.stringify(request))]))

  test('gridplay plays both games with their solvers', async () => {
    assert.deepEqual(await call(['play']), [played('wasm')])
  })

  test('either entry plays both games, and a ComputerPlayer replies', async () => {
    assert.deepEqual(await call(['playRules', 'rules'], ['playRules', 'gridplay']), Array(2).fill(playedRules('wasm')))
  })

  test('saves pass between the entries', async () => {
    const answers = await call(['passSaves', 'rules', 'gridplay'], ['passSaves', 'gridplay', 'rules'])
    for (const { saved, loaded } of answers) assert.deepEqual(loaded, saved)
  })

  test('hints clear a no-guess board', async () => {
    assert.deepEqual(await call(['followHints']), [{ status: 'won', guesses: 0 }])
  })

  test('verify judges a recording of either game', async () => {
    const [{ minesweeper, otherBoard, connectFour }] = await call(['verify'])
    assert.deepEqual([minesweeper.ok, minesweeper.status, minesweeper.assisted], [true, 'won', true])
    assert.equal(otherBoard.ok, false)
    assert.deepEqual([connectFour.ok, connectFour.winner, connectFour.clicks], [true, 1, 7])
  })

  for (const options of [{ level: 5 }, { level: 5, timeMs: 200 }]) {
    test(`bestMove answers nine requests at once, three at each game, with ${JSON.stringify(options)}`, async () => {
      const positions = Array(3).fill(FORCED_REPLIES).flat()
      const answers = await call(...positions.map(([preset, moves]) => ['bestMove', preset, moves, options]))
      assert.deepEqual(
        answers,
        positions.map(([, , reply]) => reply),
      )
    })
  }
})
