import { GameError } from '../checks/error'

/** Awaits the import of an optional peer dependency, and says how to install it when it is missing. */
export async function peer<T>(loading: Promise<T>, user: string, packages: string): Promise<T> {
  try {
    return await loading
  } catch (error) {
    const code = (error as { code?: unknown }).code
    if (code !== 'ERR_MODULE_NOT_FOUND' && code !== 'MODULE_NOT_FOUND') throw error
    throw new GameError('UNAVAILABLE', `${user} needs a package that is not installed. Run: npm install ${packages}`)
  }
}
