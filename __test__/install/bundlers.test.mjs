import assert from 'node:assert/strict'
import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { before, describe, test } from 'node:test'
import { serveFolder } from '../support/serve-folder.mjs'
import { VITE } from './builds.mjs'
import { assertPlayedWithWorker, visit } from './visit.mjs'
import { played } from './played.mjs'
import { freshFolder, nodeExecutable, Project } from './project.mjs'

/** Works the page that `projects/shared/entries.mjs` renders. */
async function assertEntriesWork({ page, problems }) {
  await assertPlayedWithWorker({ page, problems })
  await page.getByText('Player 1 to move').click()
  await page.getByText('Player 2 to move').waitFor()
  await page.getByText('Not flagged').click()
  await page.getByText('Flagged', { exact: true }).waitFor()
  // The second disc is the computer's.
  await page.getByText('0 discs').click()
  await page.getByText('2 discs').waitFor()
  await page.getByText('connect is a function').waitFor()
  await page.getByText('Piskvorky 15x15, 0:0, 0 8,8,0').waitFor()
  assert.deepEqual(problems, [])
}

describe('Vite', () => {
  let project
  before(async () => (project = await Project.create('vite')))

  test('the development server runs every browser entry', async (t) => {
    const url = await project.serve(t, (port) => [VITE, '--host', '127.0.0.1', '--port', port])
    await assertEntriesWork(await visit(t, url))
  })

  test('a build runs every browser entry', async (t) => {
    await project.node([VITE, 'build'])
    await assertEntriesWork(await visit(t, await serveFolder(t, project.path('dist'))))
  })
})

for (const [name, template] of [
  ['a webpack 5 build runs every browser entry', 'webpack'],
  ['a webpack 4 build, which knows neither `exports` nor `?.`, runs them on Vue 2.7 and Vuex 3', 'webpack-4'],
]) {
  test(name, async (t) => {
    const project = await Project.create(template)
    assert.deepEqual(JSON.parse(await project.node(['webpack-build.cjs'])), [])
    const visited = await visit(t, await serveFolder(t, project.folder))
    if (template === 'webpack-4') {
      await visited.page.getByText('10 mines in Vuex').click()
      await visited.page.getByText('9 mines in Vuex').waitFor()
    }
    await assertEntriesWork(visited)
  })
}

test('Nuxt plays on the server, hydrates with no mismatch and plays in the browser', async (t) => {
  const project = await Project.create('nuxt', await nodeExecutable(24))
  project.env.NUXT_TELEMETRY_DISABLED = '1'
  await project.node(['node_modules/nuxt/bin/nuxt.mjs', 'build'])

  // A deployment has .output and nothing else.
  const deployed = freshFolder()
  cpSync(project.path('.output'), deployed, { recursive: true, verbatimSymlinks: true })
  rmSync(project.path('node_modules/gridplay'), { recursive: true })
  const url = await project.serve(t, () => [join(deployed, 'server/index.mjs')])
  assert.match(await (await fetch(url)).text(), /<button>\s*Player 1 to move.*role="gridcell"/s)

  const { page, problems } = await visit(t, url)
  await assertPlayedWithWorker({ page, problems })
  const onServer = JSON.parse(await page.textContent('pre'))
  assert.deepEqual(onServer, played(onServer.backend))
  t.diagnostic(`The server ran on the ${onServer.backend} build.`)
  await page.getByText('Player 1 to move').click()
  await page.getByText('Player 2 to move').waitFor()
  await page.getByLabel('empty, a1').click()
  await page.getByText('Player 1 to move').waitFor()
  assert.deepEqual(problems, [])
})

// The lock holds eslint-plugin-import at 2.18, as later ones ask no extension of a package's bare name.
test("Vue CLI 4's ESLint, with Airbnb's rules, finds every entry and asks for no extension", async () => {
  const project = await Project.create('eslint-6')
  // ESLint 6's cache of compiled code cannot `require` an ES module, as its dependencies now do.
  project.env.DISABLE_V8_COMPILE_CACHE = '1'
  const [{ messages }] = JSON.parse(await project.node(['node_modules/.bin/eslint', '--format', 'json', 'main.js']))
  assert.deepEqual(messages, [])
})
