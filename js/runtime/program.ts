import { GameError } from '../core/error'
import type { Binding } from './binding'
import { link } from './instance'
import { unpack } from './lzma'
import type { Instantiate } from './types'

let instantiateFile: Instantiate | undefined

/** From now on every module, the search too, is loaded from its file. */
export function loadFromFiles(instantiate: Instantiate | undefined): void {
  instantiateFile = instantiate ?? instantiateFile
}

export const fileLoader = (): Instantiate | undefined => instantiateFile

function explain(error: unknown): never {
  // Chromium's own message asks for 'unsafe-eval', which allows far more than it needs.
  const cause = /Content.Security|CSP/i.test(String(error))
    ? "this page's Content-Security-Policy needs 'wasm-unsafe-eval' in script-src, or in Safari 15 'unsafe-eval'"
    : `${(error as Error | undefined)?.message ?? JSON.stringify(error)}. Where wasm loads only from a file, await init({ instantiate })`
  throw new GameError('UNAVAILABLE', `gridplay cannot start its WebAssembly: ${cause}`)
}

/** One wasm module. It is inlined, so that no bundler has to know of it, and compiled at first use. */
export class Program {
  private compiled: WebAssembly.Module | undefined
  private compiling: Promise<WebAssembly.Module> | undefined
  private bound: Binding | undefined

  /** The module is compressed before it is put in base 64, which hides its patterns from gzip. */
  constructor(
    private readonly name: string,
    private readonly packed: string | WebAssembly.Module,
  ) {
    if (typeof packed !== 'string') this.compiled = packed
  }

  /** The instance that holds the games. Unless `prepare` has made it, this blocks while it does. */
  binding(): Binding {
    if (this.bound) return this.bound
    const { imports, bind } = link()
    try {
      this.compiled ??= new WebAssembly.Module(this.bytes())
      return (this.bound = bind<Binding>(new WebAssembly.Instance(this.compiled, imports)))
    } catch (error) {
      explain(error)
    }
  }

  async prepare(): Promise<void> {
    if (this.bound) return
    const binding = await this.instantiate<Binding>()
    this.bound ??= binding
  }

  /** A new instance. `report` hears of a job's progress. */
  async instantiate<Exports>(report?: (progress: object) => void): Promise<Exports> {
    const { imports, bind } = link(report)
    const module = await this.compile()
    try {
      const made = await (module
        ? WebAssembly.instantiate(module, imports)
        : instantiateFile!(`${this.name}.wasm`, imports as never))
      return bind((made as WebAssembly.WebAssemblyInstantiatedSource).instance ?? made)
    } catch (error) {
      explain(error)
    }
  }

  /** Gives nothing where modules are loaded from files. */
  async compile(): Promise<WebAssembly.Module | undefined> {
    if (this.compiled || instantiateFile) return this.compiled
    try {
      const module = await (this.compiling ??= WebAssembly.compile(this.bytes()))
      return (this.compiled ??= module)
    } catch (error) {
      this.compiling = undefined
      explain(error)
    }
  }

  private bytes(): Uint8Array<ArrayBuffer> {
    return unpack(this.packed as string)
  }
}
