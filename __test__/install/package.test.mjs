import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { before, describe, test } from 'node:test'
import { played } from './played.mjs'
import { checkout, fileOfPackage, freshFolder, Project, run, tarball } from './project.mjs'

const tsx = (...args) => run('npm', ['exec', '--no', 'tsx', ...args], { cwd: checkout })
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

describe('the packed package', () => {
  let project
  before(async () => (project = await Project.create('typescript')))

  test('publint finds nothing wrong', async () => {
    await project.node(['node_modules/.bin/publint', 'run', '--strict', await tarball()])
  })

  test('are-the-types-wrong finds nothing wrong, under any resolution', async () => {
    await project.node(['node_modules/.bin/attw', await tarball(), '--exclude-entrypoints', 'nuxt', 'boards.css'])
    // Nuxt loads its modules as ES modules only.
    await project.node(['node_modules/.bin/attw', await tarball(), '--entrypoints', 'nuxt', '--profile', 'esm-only'])
  })

  for (const config of ['nodenext', 'bundler']) {
    test(`every entry type-checks under ${config}`, async () => {
      await project.node(['node_modules/.bin/tsc', '--project', `tsconfig.${config}.json`])
    })
  }

  // 3.9 cannot read the names in a tuple.
  test('gridplay and gridplay/rules type-check on TypeScript 4.0, declarations included', async () => {
    await project.node([await fileOfPackage('typescript', '4.0.2', 'bin/tsc'), '--project', 'tsconfig.oldest.json'])
  })

  test('it carries its licence, and notices that match what is bundled (else run `npm run notices`)', async () => {
    const read = (file) => readFileSync(project.path('node_modules/gridplay', file), 'utf8').trim()
    assert.match(read('LICENSE'), /^MIT License/)
    assert.equal(read('THIRD-PARTY-NOTICES.md'), await tsx('scripts/notices.mts'))
  })
})

test('it installs beside a Vue that is too old for gridplay/vue', async () => {
  const project = new Project('node')
  await project.install('--save-exact', 'vue@2.1.6')
  await project.install(await tarball())
  assert.equal(readJson(project.path('node_modules/vue/package.json')).version, '2.1.6')
})

test("a release has no binary in it, and loads the one in its platform's package", async () => {
  const release = freshFolder()
  await tsx('scripts/release.mts', 'dist', release)
  const project = new Project('node')
  await project.install(...readdirSync(release).map((file) => join(release, file)))

  const { version, optionalDependencies } = readJson(project.path('node_modules/gridplay/package.json'))
  const [binary] = Object.keys(optionalDependencies)
  assert.deepEqual(optionalDependencies, { [binary]: version })
  assert.deepEqual(project.installed(), [binary, 'gridplay'])
  assert.match(binary, /^@gridplay\//)
  assert.deepEqual(project.binaries(), [])
  assert.deepEqual(JSON.parse(await project.node(['import.mjs'])), played('native'))
})
