import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'

export const checkout = fileURLToPath(new URL('../..', import.meta.url))
export const cache = process.env.GRIDPLAY_CACHE ?? join(checkout, '.cache')
export const NODE_VERSIONS = { 20: '20.20.2', 22: '22.23.3', 24: '24.21.0', 26: '26.15.1' }

const scratch = mkdtempSync(join(tmpdir(), 'gridplay-install-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

/** A new empty folder outside the checkout, which goes when the process ends. */
export const freshFolder = () => mkdtempSync(join(scratch, 'project-'))

/** Resolves to what the command printed, or rejects with all its output. */
export function run(command, args, options) {
  return new Promise((resolve, reject) => {
    execFile(command, args, { timeout: 1_200_000, ...options }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout.trim()),
    )
  })
}

async function pack() {
  const destination = freshFolder()
  await run('npm', ['pack', '--ignore-scripts', '--pack-destination', destination], { cwd: checkout })
  return join(destination, readdirSync(destination)[0])
}

let packed
/** The path of the checkout's packed tarball. */
export const tarball = () => (packed ??= pack())

/** The path of a file in an npm package, which is installed once. */
export async function fileOfPackage(name, version, file) {
  const folder = join(cache, `${name}-${version}`)
  const path = join(folder, 'node_modules', name, file)
  if (!existsSync(path)) {
    // Test files run side by side, so the folder appears whole or not at all. If another was first, its copy serves.
    mkdirSync(cache, { recursive: true })
    const draft = mkdtempSync(`${folder}-`)
    writeFileSync(join(draft, 'package.json'), JSON.stringify({ allowScripts: { [name]: true } }))
    await run('npm', ['install', `${name}@${version}`], { cwd: draft })
    await rename(draft, folder).catch(() => rmSync(draft, { recursive: true }))
  }
  return path
}

/** The path of a Node executable of that major version. */
export async function nodeExecutable(major) {
  const version = NODE_VERSIONS[major]
  return process.versions.node === version ? process.execPath : fileOfPackage('node', version, 'bin/node')
}

/** The environment of a user who has Node, npm and a shell on the PATH, and so no Rust. */
function userEnvironment(node) {
  const bin = freshFolder()
  symlinkSync(node, join(bin, 'node'))
  for (const name of ['npm', 'sh']) {
    const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, name))
    symlinkSync(candidates.find(existsSync), join(bin, name))
  }
  return { ...process.env, PATH: bin, NODE_PATH: undefined, NODE_TEST_CONTEXT: undefined, GRIDPLAY_BACKEND: undefined }
}

export async function freePort() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** A user's project: a copy of `projects/shared` and `projects/<template>`, outside the checkout. */
export class Project {
  folder = freshFolder()

  constructor(template, node = process.execPath) {
    for (const part of ['shared', template])
      cpSync(new URL(`projects/${part}`, import.meta.url), this.folder, { recursive: true })
    this.env = userEnvironment(node)
  }

  /** A project with its locked tools and the packed tarball installed. */
  static async create(template, node) {
    const project = new Project(template, node)
    await project.install(await tarball())
    return project
  }

  path(...parts) {
    return join(this.folder, ...parts)
  }

  install(...args) {
    return run('npm', ['install', '--prefer-offline', ...args], { cwd: this.folder, env: this.env })
  }

  /** The names of the installed packages. */
  installed() {
    const inScope = (scope) => readdirSync(this.path('node_modules', scope)).map((name) => `${scope}/${name}`)
    return readdirSync(this.path('node_modules'))
      .filter((name) => !name.startsWith('.'))
      .flatMap((name) => (name.startsWith('@') ? inScope(name) : name))
  }

  /** The paths of the native binaries inside the installed gridplay. */
  binaries() {
    const dist = this.path('node_modules/gridplay/dist')
    return readdirSync(dist).flatMap((file) => (file.endsWith('.node') ? join(dist, file) : []))
  }

  /** Runs a script, with the project's Node unless another is given. */
  node(args, executable = 'node') {
    return run(executable, args, { cwd: this.folder, env: this.env })
  }

  /** Starts `node ...args(port)`, to run until the test `t` ends, and resolves to its URL once it answers. */
  async serve(t, args) {
    const port = String(await freePort())
    const env = { ...this.env, HOST: '127.0.0.1', PORT: port }
    const server = spawn('node', args(port), { cwd: this.folder, env, stdio: ['pipe', 'ignore', 'inherit'] })
    t.after(() => server.kill('SIGKILL'))
    const url = `http://127.0.0.1:${port}/`
    while (!(await fetch(url).catch(() => null))) {
      if (server.exitCode !== null) throw new Error(`The server ended with code ${server.exitCode}.`)
      await sleep(200, null, { signal: t.signal })
    }
    return url
  }
}
