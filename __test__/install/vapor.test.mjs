import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { build } from 'esbuild'
import { Project } from './project.mjs'
import { serveSite } from './site.mjs'
import { visit } from './visit.mjs'

test("it installs beside a prerelease of Vue, and its composables wait for a Vapor component's hydration", async (t) => {
  const project = await Project.create('vapor')
  const { compileScript, parse } = createRequire(project.path('package.json'))('vue/compiler-sfc')

  function bundle(entry, file, ssr) {
    const compile = ({ path }) => {
      const { descriptor } = parse(readFileSync(path, 'utf8'))
      return {
        contents: compileScript(descriptor, { id: path, inlineTemplate: true, templateOptions: { ssr } }).content,
      }
    }
    const plugins = [{ name: 'vue', setup: (bundler) => bundler.onLoad({ filter: /\.vue$/ }, compile) }]
    const flags = ['OPTIONS_API', 'PROD_DEVTOOLS', 'PROD_HYDRATION_MISMATCH_DETAILS']
    const define = Object.fromEntries(flags.map((flag) => [`__VUE_${flag}__`, 'true']))
    const target = ssr ? { format: 'esm', packages: 'external' } : { define }
    return build({ entryPoints: [project.path(entry)], outfile: project.path(file), bundle: true, plugins, ...target })
  }
  await Promise.all([bundle('server.mjs', 'server.js', true), bundle('page.mjs', 'page.js', false)])
  writeFileSync(project.path('index.html'), await project.node(['server.js']))

  const { page, problems } = await visit(t, await serveSite(t, project.folder))
  await page.locator('button').first().click()
  await page.reload()
  await page.locator('.player-1').waitFor()
  assert.deepEqual([await page.textContent('output'), await page.title()], ['a3', 'started: true'])
  for (const isPaused of [true, false]) {
    await page.getByText('Switch').click()
    assert.equal(await page.evaluate(() => window.isPaused()), isPaused)
  }
  assert.deepEqual(problems, [])
})
