// Generates index.d.ts and the declarations in dist/ from js/: one file for each entry, with nothing internal in it.
import { copyFileSync, rmSync, writeFileSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { rollup } from 'rollup'
import { dts } from 'rollup-plugin-dts'
import { entries } from './entries.mts'
import { checkUndeclared } from './private-names.mts'
import { root, run } from './shell.mts'

const emitted = join(root, 'build/types')
rmSync(emitted, { recursive: true, force: true })
const emit = ['--noEmit', 'false', '--noCheck', '--declaration', '--emitDeclarationOnly']
run(process.execPath, ['node_modules/typescript/bin/tsc', ...emit, '--rootDir', '.', '--outDir', emitted])

/** Writes the declarations for `require` to `file`, and has those for `import` share them. */
async function bundle(source: string, name: string, file: string, fromDist: string): Promise<void> {
  const bundler = await rollup({
    input: join(emitted, source.replace(/\.ts$/, '.d.ts')),
    external: (id) => id.endsWith('build/binding') || (!id.startsWith('.') && !isAbsolute(id)),
    treeshake: { moduleSideEffects: false },
    plugins: [dts()],
    onwarn() {},
  })
  const { output } = await bundler.generate({ banner: '// Generated from js/ by `npm run build`. Do not edit.\n' })
  checkUndeclared(output[0].code)
  writeFileSync(join(root, file), output[0].code)
  writeFileSync(join(root, `dist/${name}.d.mts`), `export * from '${fromDist}'\n`)
}

await bundle('js/index.ts', 'index', 'index.d.ts', '../index.js')
copyFileSync(join(emitted, 'js/nuxt/index.d.ts'), join(root, 'dist/nuxt.d.mts'))
for (const { source, name, kind } of entries) {
  if (kind === 'module' || kind === 'node' || name === 'rules')
    await bundle(source, name, `dist/${name}.d.ts`, `./${name}.js`)
}
