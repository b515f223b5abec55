// Each of these makes a site of one file of `projects/shared/pages`, with no config, and resolves to its folder.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Project } from './project.mjs'

export const VITE = 'node_modules/vite/bin/vite.js'

function writePage(folder, script) {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'index.html'), `<!doctype html><body>${script}</body>`)
  return folder
}

export async function buildWithVite(project, page) {
  const folder = writePage(project.path(page), `<script type="module" src="../pages/${page}.mjs"></script>`)
  await project.node([VITE, 'build', page])
  return join(folder, 'dist')
}

export async function buildWithWebpack(project, page) {
  const folder = writePage(project.path(page), '<script src="main.js"></script>')
  assert.deepEqual(JSON.parse(await project.node(['webpack-build.cjs', `./pages/${page}.mjs`, folder])), [])
  return folder
}

/** The project whose pages use script tags. A page from file:// cannot load a module, so `play.mjs` becomes a script. */
export async function scriptTagProject() {
  const project = await Project.create('script-tag')
  writeFileSync(project.path('play.js'), readFileSync(project.path('play.mjs'), 'utf8').replaceAll('export ', ''))
  return project
}
