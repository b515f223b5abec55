// Generates index.d.ts and the declarations in dist/ from js/.
import { generateDtsBundle } from 'dts-bundle-generator'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { entries } from './entries.mts'
import { root } from './shell.mts'

const modules = [{ source: 'js/index.ts', name: 'index' }, ...entries.filter(({ kind }) => kind === 'module')]

const declarations = generateDtsBundle(
  modules.map(({ source }) => ({
    filePath: join(root, source),
    output: { noBanner: true, exportReferencedTypes: false },
  })),
  { preferredConfigPath: join(root, 'tsconfig.json') },
)

modules.forEach(({ name }, index) => {
  const text = `// Generated from js/ by \`npm run build\`. Do not edit.\n\n${declarations[index]?.replaceAll('\t', '  ')}`
  writeFileSync(join(root, name === 'index' ? 'index.d.ts' : `dist/${name}.d.ts`), text)
  writeFileSync(join(root, `dist/${name}.d.mts`), `export * from '${name === 'index' ? '..' : '.'}/${name}.js'\n`)
})
