import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root } from './script.mjs'

/** Imports the first `js` sample under a heading of the manual, so that a test runs the very text that users copy. */
export async function importRecipe(page, heading) {
  const text = readFileSync(join(root, 'docs', page), 'utf8').replaceAll('\r\n', '\n')
  const [, section] = text.split(`# ${heading}\n`)
  // Only inside the checkout does `gridplay` resolve.
  mkdirSync(join(root, 'build'), { recursive: true })
  const folder = mkdtempSync(join(root, 'build/recipe-'))
  try {
    writeFileSync(join(folder, 'recipe.mjs'), section.match(/^```js\n(.*?)^```/ms)[1])
    return await import(pathToFileURL(join(folder, 'recipe.mjs')))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
