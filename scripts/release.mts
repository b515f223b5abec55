// Packs a release: a package for each binary in a folder, and gridplay itself, which names those and carries none.
// Usage: tsx scripts/release.mts <folder of gridplay.<platform>.node files> <folder for the tarballs>
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { root, run } from './shell.mts'

const LEGAL = ['LICENSE', 'THIRD-PARTY-NOTICES.md']
const LIBC: Record<string, string[]> = { gnu: ['glibc'], musl: ['musl'] }

const [binaries, destination] = process.argv.slice(2).map((path) => resolve(path))
if (!binaries || !destination) throw new Error('Name the folder of the binaries and the folder for the tarballs.')

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as Record<string, unknown>
const { version, license, engines } = manifest

// Provenance is refused unless a package names the repository whose workflow publishes it.
const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: slug } = process.env
const repository = slug ? { type: 'git', url: `git+${server}/${slug}.git` } : manifest.repository

/** Scoped, as npm's spam check refuses new unscoped names that end in `-win32-x64-msvc`. */
const packageOf = (platform: string): string => `@gridplay/${platform}`

function pack(fields: object, fill: (folder: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), 'gridplay-release-'))
  for (const file of LEGAL) cpSync(join(root, file), join(folder, file))
  fill(folder)
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify({ ...fields, repository }, null, 2)}\n`)
  run('npm', ['pack', folder, '--loglevel=warn', `--pack-destination=${destination}`])
  rmSync(folder, { recursive: true })
}

function packBinary(platform: string, binary: string): void {
  const [os, cpu, abi = ''] = platform.split('-')
  const description = `The native binary of gridplay for ${platform}. Install gridplay, not this.`
  const name = packageOf(platform)
  const fields = { name, version, description, license, engines, os: [os], cpu: [cpu], libc: LIBC[abi] }
  pack({ ...fields, main: 'gridplay.node' }, (folder) => cpSync(binary, join(folder, 'gridplay.node')))
}

function packMain(platforms: string[]): void {
  const optionalDependencies = Object.fromEntries(platforms.map((platform) => [packageOf(platform), version]))
  const files = [...(manifest.files as string[]), ...readdirSync(root).filter((file) => file.startsWith('README'))]
  pack({ ...manifest, scripts: undefined, devDependencies: undefined, optionalDependencies }, (folder) => {
    const filter = (path: string): boolean => !path.endsWith('.node')
    for (const file of files) cpSync(join(root, file), join(folder, file), { recursive: true, filter })
  })
}

const platforms = readdirSync(binaries).flatMap((file) => /^gridplay\.(.+)\.node$/.exec(file)?.[1] ?? [])
if (platforms.length === 0) throw new Error(`${binaries} holds no gridplay.<platform>.node`)
mkdirSync(destination, { recursive: true })
for (const platform of platforms) packBinary(platform, join(binaries, `gridplay.${platform}.node`))
packMain(platforms)
