import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { cache, checkout, run } from './project.mjs'

const VERSION = '1.7.12'

/** The actionlint on the PATH, or else conda-forge's. */
async function actionlint() {
  if (await run('actionlint', ['-version']).catch(() => false)) return 'actionlint'
  const prefix = join(cache, `actionlint-${VERSION}`)
  if (!existsSync(prefix)) {
    await run('micromamba', [
      'create',
      '--yes',
      '--prefix',
      prefix,
      '--channel',
      'conda-forge',
      `actionlint=${VERSION}`,
    ])
  }
  return join(prefix, 'bin/actionlint')
}

test('actionlint finds nothing wrong with the release workflow', async () => {
  await run(await actionlint(), ['.github/workflows/release.yml'], { cwd: checkout })
})
