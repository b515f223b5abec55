import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root } from './script.mjs'

/** The first sample in a language under a heading of the manual, so that a test runs the very text that users copy. */
export function recipe(page, heading, language = 'js') {
  const text = readFileSync(join(root, 'docs', page), 'utf8').replaceAll('\r\n', '\n')
  const [, section] = text.split(`# ${heading}\n`)
  return section.match(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'ms'))[1]
}

export async function importRecipe(page, heading) {
  // Only inside the checkout does `gridplay` resolve.
  mkdirSync(join(root, 'build'), { recursive: true })
  const folder = mkdtempSync(join(root, 'build/recipe-'))
  try {
    writeFileSync(join(folder, 'recipe.mjs'), recipe(page, heading))
    return await import(pathToFileURL(join(folder, 'recipe.mjs')))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
