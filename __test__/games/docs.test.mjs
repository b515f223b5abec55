// The manual's samples are true, and its links lead somewhere.
import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { compileScript, parse } from 'vue/compiler-sfc'
import { root, runScript } from '../support/script.mjs'

const manual = readdirSync(join(root, 'docs'), { recursive: true }).map((file) => join('docs', file))
const pages = [...readdirSync(root), ...manual].filter((file) => file.endsWith('.md'))

const blocks = (text, language) =>
  Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\r?\n(.*?)^\`\`\``, 'gms')), ([, code]) => code)

/** Turns each `expression // => value` into an assertion. */
function withAssertions(code) {
  const checked = code.replace(/^(\s*)(.+?) +\/\/ => (.+)$/gm, '$1;assertSample(($2), ($3))')
  return `import { deepStrictEqual as assertSample } from 'node:assert'\n${checked}`
}

const anchors = (text) =>
  Array.from(text.matchAll(/^#+ (.+)$/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  )

test('a sample that states a wrong value fails', async () => {
  await assert.rejects(runScript(withAssertions('1 + 1 // => 3')), /AssertionError/)
})

for (const page of pages) {
  const text = readFileSync(join(root, page), 'utf8')
  test(`${page} has working samples and links`, async () => {
    for (const code of blocks(text, 'js')) await runScript(withAssertions(code))
    for (const code of blocks(text, 'vue')) {
      const { descriptor, errors } = parse(code)
      assert.deepEqual(errors, [])
      if (descriptor.script || descriptor.scriptSetup) compileScript(descriptor, { id: page, inlineTemplate: true })
    }
    for (const [, path, anchor] of text
      .replace(/^```.*?^```/gms, '')
      .matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(root, dirname(page), path) : join(root, page)
      assert.ok(existsSync(target), `${path} is missing`)
      if (anchor) assert.ok(anchors(readFileSync(target, 'utf8')).includes(anchor), `${path}#${anchor} is missing`)
    }
  })
}
