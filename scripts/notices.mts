// Prints THIRD-PARTY-NOTICES.md: the licence of each crate and npm package whose code ships in dist/.
import { build } from 'esbuild'
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { choose, EXTERNAL, OPTIONS } from './bundling.mts'
import { entries, type Entry } from './entries.mts'
import { outputOf, root } from './shell.mts'

interface Component {
  name: string
  licence: string
  /** Who holds the copyright, for a component that ships no licence file. */
  authors: string[]
  folder?: string
}

interface Crate {
  name: string
  version: string
  license: string
  authors: string[]
  source: string | null
  manifest_path: string
}

const ALLOWED = ['MIT', 'ISC', '0BSD', 'BSD-3-Clause']
const STANDARD_LIBRARY = { name: "Rust's standard library", licence: 'MIT', authors: ['The Rust Project Contributors'] }

function cargo(...args: string[]): string {
  const output = outputOf('cargo', [...args, '--locked'])
  if (output === undefined) throw new Error(`cargo ${args.join(' ')} failed`)
  return output
}

/** What is linked on any platform. Macros and build scripts leave none of their own code behind. */
function crates(): Component[] {
  const tree = cargo('tree', '--target=all', '--edges=normal,no-proc-macro', '--prefix=none')
  const linked = new Set(tree.match(/^\S+ \S+/gm))
  const { packages } = JSON.parse(cargo('metadata', '--format-version=1')) as { packages: Crate[] }
  return packages
    .filter(({ name, version, source }) => source !== null && linked.has(`${name} v${version}`))
    .map(({ name, license, authors, manifest_path }) => ({
      name: `${name} (crate)`,
      licence: license,
      authors,
      folder: dirname(manifest_path),
    }))
}

/** The sources that go into an entry. Only a script holds the peers that it imports. */
async function inputsOf({ source, kind }: Entry): Promise<string[]> {
  const place = kind === 'script' ? {} : ({ platform: 'node', format: 'cjs', external: EXTERNAL } as const)
  const options = { ...OPTIONS, ...place, entryPoints: [source], plugins: [choose({ search: 'inlined' })] }
  const { metafile } = await build({ ...options, write: false, metafile: true })
  return Object.keys(metafile.inputs)
}

async function npmPackages(): Promise<Component[]> {
  const inputs = (await Promise.all(entries.map(inputsOf))).flat()
  const folders = inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [])
  return [...new Set(folders)].map((path) => {
    const folder = join(root, path)
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<string, string>
    return { name: `${name} (npm)`, licence: license ?? '', authors: [], folder }
  })
}

/** Where a component offers a choice of licences, gridplay takes MIT. */
function licenceText({ name, licence, authors, folder }: Component): string {
  if (!licence.split(' OR ').some((choice) => ALLOWED.includes(choice))) {
    throw new Error(`${name} is under "${licence}": check that it may be bundled, then allow it here`)
  }
  const files = folder ? readdirSync(folder) : []
  const file = files.find((it) => /^licen[cs]e-mit/i.test(it)) ?? files.find((it) => /^licen[cs]e(\.\w+)?$/i.test(it))
  if (folder && file) return readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim()

  if (authors.length === 0 || !licence.includes('MIT')) throw new Error(`${name} has no licence text`)
  const holders = authors.map((author) => author.replace(/ <.*/, '')).join(', ')
  return readFileSync(join(root, 'LICENSE'), 'utf8').replace('the gridplay authors', holders).trim()
}

const namesByText = new Map<string, string[]>()
const components = [STANDARD_LIBRARY, ...crates(), ...(await npmPackages())]
for (const component of components.sort((a, b) => (a.name < b.name ? -1 : 1))) {
  const text = licenceText(component)
  namesByText.set(text, [...(namesByText.get(text) ?? []), component.name])
}

console.log('# Third-party notices\n')
console.log("gridplay's binaries and bundles contain the code below. `npm run notices` writes this file.")
for (const [text, names] of namesByText) console.log(`\n## ${names.join(', ')}\n\n\`\`\`text\n${text}\n\`\`\``)
