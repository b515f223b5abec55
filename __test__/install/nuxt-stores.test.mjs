// `gridplay/nuxt`, in the app of `projects/nuxt/stores`.
import assert from 'node:assert/strict'
import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { createSerializer, Minesweeper } from 'gridplay'
import { visit } from './visit.mjs'
import { freshFolder, nodeExecutable, Project } from './project.mjs'

test('with gridplay/nuxt, a game crosses from the server to the page', async (t) => {
  const project = await Project.create('nuxt', await nodeExecutable(24))
  project.env.NUXT_TELEMETRY_DISABLED = '1'
  await project.node(['node_modules/nuxt/bin/nuxt.mjs', 'build', 'stores'])

  // A deployment has .output and nothing else.
  const deployed = freshFolder()
  cpSync(project.path('stores/.output'), deployed, { recursive: true, verbatimSymlinks: true })
  rmSync(project.path('node_modules/gridplay'), { recursive: true })
  const url = await project.serve(t, () => [join(deployed, 'server/index.mjs')])

  /** A test of one page, which must leave nothing in the console: Vue reports a hydration mismatch there. */
  const onPage = (name, path, check) =>
    t.test(name, async (t) => {
      const { page, problems } = await visit(t, url + path)
      const hydrated = () => page.getByText('Hydrated').waitFor()
      await hydrated()
      await check({
        page,
        click: (text) => page.getByText(text, { exact: true }).click(),
        shows: (text) => page.locator('output').getByText(text, { exact: true }).waitFor(),
        reload: () => page.reload().then(hydrated),
      })
      assert.deepEqual(problems, [])
    })

  await onPage('in a Pinia store, which survives a reload', 'pinia', async ({ click, shows, reload }) => {
    await shows('1')
    await click('Move')
    await shows('14')
    await reload()
    await shows('14')
    await click('Undo')
    await shows('1')
    await reload()
    await shows('1')
  })

  await onPage('of gridplay/rules, which stays one', 'light', async ({ click, shows }) => {
    await click('Move')
    await shows('41 true')
  })

  await onPage('beside another, where the fresh store has one for both', 'pair', async ({ click, shows, reload }) => {
    await click('Move')
    await shows('1 and 77')
    await reload()
    await shows('1 and 77')
  })

  const setCookie = (page, name, text) => page.context().addCookies([{ name, value: encodeURIComponent(text), url }])
  const { serialize } = createSerializer(Minesweeper)

  for (const store of ['documented', 'serialized']) {
    await onPage(
      `too long for a cookie, in the ${store} store`,
      `mines/${store}`,
      async ({ page, click, shows, reload }) => {
        await click('Sign')
        await click('Win')
        await shows('Nobody won')
        await reload()
        await shows('Ann won')
        assert.deepEqual([await page.locator('.open').count(), await page.context().cookies()], [216, []])
      },
    )

    await onPage(
      `from a cookie that the server never reads, in the ${store} store`,
      '',
      async ({ page, shows, reload }) => {
        await setCookie(page, store, serialize({ game: new Minesweeper({ rows: 2048, cols: 2048 }) }))
        assert.equal((await (await page.request.get(`${url}mines/${store}`)).text()).match(/<i /g).length, 256)

        const game = new Minesweeper({ noGuess: true })
        game.autoplay()
        await setCookie(page, store, serialize({ name: 'Ann', game }))
        await page.goto(`${url}mines/${store}`)
        await shows('Ann won')
        assert.deepEqual(await page.context().cookies(), [])
        await reload()
        await shows('Ann won')
      },
    )
  }

  for (const store of ['documented', 'serialized', 'plain']) {
    await onPage(`in place of a snapshot, in the ${store} store`, '', async ({ page, click, shows, reload }) => {
      const said = []
      page.on('console', (message) => said.push(message.text()))
      await setCookie(page, store, JSON.stringify({ name: 'Bob', game: Minesweeper.fromBoard('*.') }))
      await page.goto(`${url}mines/${store}`)
      await shows('Bob ready')
      await click('Win')
      await click('Sign')
      await shows('Bob won')
      await reload()
      await shows(store === 'plain' ? 'Ann ready' : 'Ann won')
      assert.match(said.join('\n'), new RegExp(`store "${store}", state.game stays fresh.*persistGames`))
    })
  }

  await onPage('in useState, with the mines that the server laid', 'state', async ({ click, shows }) => {
    await shows('10 true true')
    await click('Move')
    await shows('9 true true')
    await click('Undo')
    await shows('10 true true')
  })

  await onPage('in a store made of useInARow, with its computer', 'composable', async ({ click, shows, reload }) => {
    await click('Move')
    await shows('2 moves')
    await reload()
    await shows('2 moves')
  })

  await onPage('in such a store that a middleware makes', 'middleware', async ({ click, shows, reload }) => {
    await click('Move')
    await shows('2 moves')
    await reload()
    await shows('2 moves')
    await reload()
    await shows('2 moves')
  })

  await onPage('in a payload whose code comes late, after a second click', '', async ({ page, click, shows }) => {
    await page.route('**/*.js', async (route) => {
      const response = await route.fetch()
      if ((await response.text()).includes('InARowHandle')) await sleep(1000)
      await route.fulfill({ response })
    })
    await click('Puzzle')
    await sleep(500)
    await click('Puzzle')
    await shows('h8 i9')
  })

  for (const path of ['prerendered', '']) {
    await onPage(`in the payload of a prerendered page, entered from /${path}`, path, async ({ click, shows }) => {
      await click('Puzzle')
      await shows('h8 i9')
      await click('Move')
      await shows('h8 i9 a15')
    })
  }
})
