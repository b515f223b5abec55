import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, realpath, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { ClassicLevel } from 'classic-level'
import { GameError } from '../../core/error'
import { CLASSIC_LEVEL, loadPeer } from '../../protocol/peer'

/** The database has a folder of its own within `dataDir`, which may hold other files. No URL that names it is served. */
export const DATABASE_FOLDER = 'rooms.leveldb'

/** A server that is being replaced may still be closing. */
const [LOCK_TRIES, LOCK_RETRY_MS] = [15, 100]

const IN_MEMORY = 'keep rooms in memory with dataDir: null (--in-memory)'
const ELSEWHERE = 'another dataDir (--data-dir)'

const REMEDIES: [cause: RegExp, problem: string][] = [
  [/LEVEL_LOCKED/, `it is locked by another server. Stop that one, give this one ${ELSEWHERE}, or share a Redis`],
  [/ENOSPC|EDQUOT|No space left|quota|too large/i, `the disk is full. Free some space, or give ${ELSEWHERE}`],
  [
    /EROFS|ENOENT.*mkdir|EACCES|EPERM|Read-only|denied|not permitted/i,
    `it is read-only for this user. Allow writing, give ${ELSEWHERE}, or ${IN_MEMORY}`,
  ],
  [/ENOTDIR|EEXIST|ENOTEMPTY/, `a file is in the way. Move it, or give ${ELSEWHERE}`],
  [/LEVEL_CORRUPTION|JSON/, 'it is damaged. Restore it from a backup, or move it away to start with no rooms'],
  [/format version/, 'a later release wrote it. Upgrade gridplay'],
]

const causeOf = (error: unknown) => ((error as Error).cause ?? error) as NodeJS.ErrnoException

/** Why a folder cannot be used, and the way out. */
export function problemWith(dataDir: string, error: unknown): string {
  const { code, message } = causeOf(error)
  const remedy = REMEDIES.find(([cause]) => cause.test(`${code} ${message.replaceAll(dataDir, '')}`))?.[1]
  return `cannot keep rooms in ${dataDir}: ${remedy ?? `give ${ELSEWHERE}, or ${IN_MEMORY}`}. (${message})`
}

export async function loadDatabase(): Promise<typeof ClassicLevel> {
  // With a `catch` of its own, a bundler lets the package be missing.
  const loading = import('classic-level').catch((error: unknown) => Promise.reject(error))
  const module = await loadPeer(loading, CLASSIC_LEVEL, 'keeping rooms on disk').catch((error: Error) => {
    const problem = error instanceof GameError ? error.message : `classic-level cannot be loaded: ${error.message}`
    throw new GameError('UNAVAILABLE', `${problem}\nOr ${IN_MEMORY}.`)
  })
  return module.ClassicLevel
}

/**
 * It holds the mines, so only its owner may read it, and git leaves it out. The database is in a folder within, whose
 * name cannot be guessed: another program, such as Vite, may serve every file of the project.
 */
async function makeFolder(dataDir: string): Promise<string> {
  const folder = join(dataDir, DATABASE_FOLDER)
  const find = async () => (existsSync(folder) ? await readdir(folder) : []).find((name) => /^[\da-f]{32}$/.test(name))
  if (!(await find())) {
    await mkdir(dataDir, { recursive: true, mode: 0o700 })
    const draft = await mkdtemp(`${folder}-`)
    try {
      await writeFile(join(draft, '.gitignore'), '*\n')
      await mkdir(join(draft, randomBytes(16).toString('hex')))
      // Of servers that start together, one gets its draft in, and the others find that.
      await rename(draft, folder).catch(async (error: unknown) => (await find()) ?? Promise.reject(error))
    } finally {
      await rm(draft, { recursive: true, force: true })
    }
  }
  return realpath(join(folder, (await find())!))
}

/** All copies of the package share it. */
const openHere = ((globalThis as Record<symbol, Set<string>>)[Symbol.for('gridplay.folders')] ??= new Set())

export async function openDatabase(Database: typeof ClassicLevel, dataDir: string): Promise<ClassicLevel> {
  const folder = await makeFolder(dataDir)
  for (let tries = 1; ; tries++) {
    try {
      return await lock(Database, folder)
    } catch (error) {
      if (tries === LOCK_TRIES || causeOf(error).code !== 'LEVEL_LOCKED') throw error
      await setTimeout(LOCK_RETRY_MS)
    }
  }
}

async function lock(Database: typeof ClassicLevel, folder: string): Promise<ClassicLevel> {
  // LevelDB would refuse it too, but in doing so let go of the lock that keeps other processes out.
  if (openHere.has(folder)) throw Object.assign(new Error('it is open in this process'), { code: 'LEVEL_LOCKED' })
  openHere.add(folder)
  const db = new Database(folder).once('closed', () => openHere.delete(folder))
  await db.open().catch((error: unknown) => (openHere.delete(folder), Promise.reject(error)))
  return db
}
