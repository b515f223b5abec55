// What a page downloads, gzipped, in bytes.
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { before, describe, test } from 'node:test'
import { gzipSync } from 'node:zlib'
import { buildWithVite, buildWithWebpack } from './builds.mjs'
import { AFTER_OUTAGE } from './played.mjs'
import { Project } from './project.mjs'
import { serveSite } from './site.mjs'
import { outputOf, visit } from './visit.mjs'

const LIMITS = {
  rules: 30_000,
  compat: 32_000,
  useGame: 6000,
  board: 12_000,
  computer: 33_000,
  inARow: 55_000,
  minesweeper: 90_000,
  error: 2000,
}
/** What each first search adds, in this order. A script tag's first file serves any standard game, and its second level 5 at gomoku. */
const SEARCHES = [
  ['tic-tac-toe', 5, 65_000, 90_000],
  ['gomoku', 4, 0, 0],
  ['gomoku', 5, 100_000, 150_000],
  ['connect-four', 5, 90_000, 0],
  ['ultimate-tic-tac-toe', 2, 45_000, 45_000],
]

/** Opens a site, and gives the function that tells the weight of its downloads since the last call. */
async function openOnScales(t, folder) {
  const { page, problems } = await visit(t, 'about:blank')
  const bodies = []
  page.on('response', (response) => /^http.*(js|\/)$/.test(response.url()) && bodies.push(response.body()))
  await page.goto(await serveSite(t, folder))
  await page.waitForFunction(() => document.title === 'ready')
  const weigh = async () => {
    assert.deepEqual(problems, [])
    return (await Promise.all(bodies.splice(0))).reduce((sum, body) => sum + gzipSync(body).length, 0)
  }
  return { page, weigh }
}

function assertLight(t, what, weight, limit) {
  t.diagnostic(`${what}: ${(weight / 1000).toFixed(1)} KB`)
  assert.ok(weight > 0 && weight <= limit, `${what} weighs ${weight} bytes, and may weigh ${limit}`)
}

/** `own` is what the page weighs without gridplay. */
async function assertPageIsLight(t, folder, limit, { own = 0, isScript = false } = {}) {
  const { page, weigh } = await openOnScales(t, folder)
  assertLight(t, 'The page', (await weigh()) - own, limit)
  if (!(await page.evaluate(() => typeof window.search === 'function'))) return
  for (const [preset, level, bundled, fromScript] of SEARCHES) {
    await page.evaluate((search) => window.search(...search), [preset, level])
    const most = isScript ? fromScript : bundled
    if (most > 0) assertLight(t, `Level ${level} at ${preset}`, await weigh(), most)
    else assert.equal(await weigh(), 0)
  }
}

/** Holds a page's next download. Only webpack, which would ask again after two minutes, then gets that very one. */
async function assertOutlastsStall(page, isLetThrough = false) {
  const held = []
  await page.route('**/*.js', (route) => held.push(route), { times: 1 })
  const search = () => page.evaluate(() => window.search('tic-tac-toe', 5).then(Boolean, ({ code }) => code))
  assert.equal(await search(), 'UNAVAILABLE')
  if (isLetThrough) await held[0].continue()
  assert.equal(await search(), true)
}

for (const [template, build] of [
  ['vite', buildWithVite],
  ['webpack', buildWithWebpack],
]) {
  describe(`from ${template}`, () => {
    let project
    before(async () => (project = await Project.create(template)))

    for (const [page, limit] of [
      ['rules-in-a-row', LIMITS.rules],
      ['rules-minesweeper', LIMITS.rules],
      ['computer', LIMITS.computer],
      ['in-a-row', LIMITS.inARow],
      ['minesweeper', LIMITS.minesweeper],
      ['error', LIMITS.error],
    ]) {
      test(`${page} is light`, async (t) => assertPageIsLight(t, await build(project, page), limit))
    }

    test('the composables and gridplay/compat add as little to a page of Vue', async (t) => {
      const own = await (await openOnScales(t, await build(project, 'vue'))).weigh()
      for (const [page, limit] of [
        ['vue-in-a-row', LIMITS.inARow],
        ['vue-minesweeper', LIMITS.minesweeper],
        ['vue-compat', LIMITS.compat],
      ]) {
        await t.test(page, async (sub) => assertPageIsLight(sub, await build(project, page), limit, { own }))
      }
    })

    for (const game of ['in-a-row', 'minesweeper']) {
      test(`useGame adds little to a light ${game}`, async (t) => {
        const own = await (await openOnScales(t, await build(project, `vue-rules-${game}`))).weigh()
        await assertPageIsLight(t, await build(project, `vue-use-game-${game}`), LIMITS.useGame, { own })
      })

      test(`the board of a light ${game} adds little, with the style sheet`, async (t) => {
        const own = await (await openOnScales(t, await build(project, `vue-rules-${game}`))).weigh()
        const styles = gzipSync(readFileSync(project.path('node_modules/gridplay/boards.css'))).length
        await assertPageIsLight(t, await build(project, `vue-board-${game}`), LIMITS.board, { own: own - styles })
      })
    }

    test('while the weights stall, searches that need none go on', async (t) => {
      const { page } = await openOnScales(t, await build(project, 'in-a-row'))
      await page.evaluate(() => window.search('gomoku', 2))
      await page.route('**/*.js', () => {})
      const move = await page.evaluate(() => {
        for (let stalled = 0; stalled < 5; stalled++) window.search('gomoku', 5)
        return Promise.race([window.search('gomoku', 3), new Promise((resolve) => setTimeout(resolve, 10_000))])
      })
      assert.deepEqual(move, { row: 7, col: 7 })
    })

    test('a download that stalls is UNAVAILABLE, and a later search gets through', async (t) => {
      const { page } = await openOnScales(t, await build(project, 'in-a-row'))
      await assertOutlastsStall(page, template === 'webpack')
    })

    test('a search whose code cannot be fetched is UNAVAILABLE, and the next tries again', async (t) => {
      const url = await serveSite(t, await build(project, 'outage'))
      assert.deepEqual(await outputOf(await visit(t, url)), AFTER_OUTAGE)
    })
  })
}

describe('from a script tag', () => {
  for (const [game, script, limit] of [
    ['in-a-row', 'search = (preset, level) => new gridplay.InARow(preset).bestMove({ level })', LIMITS.inARow],
    ['rules-in-a-row', 'new gridplay.InARow("renju").save()', LIMITS.compat],
    ['rules-minesweeper', 'new gridplay.Minesweeper().save()', LIMITS.compat],
    ['minesweeper', 'new gridplay.Minesweeper().hint()', LIMITS.minesweeper],
  ]) {
    test(`${game} is light`, async (t) => {
      const project = await Project.create('script-tag')
      const tag = `<script src="node_modules/gridplay/dist/gridplay-${game}.global.js"></script>`
      writeFileSync(project.path('index.html'), `${tag}<script>${script}; document.title = 'ready'</script>`)
      await assertPageIsLight(t, project.folder, limit, { isScript: true })
      if (game === 'in-a-row') await assertOutlastsStall((await openOnScales(t, project.folder)).page)
    })
  }
})
