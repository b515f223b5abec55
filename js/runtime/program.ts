import type { Binding } from './binding'
import { link } from './instance'
import { unpack } from './lzma'

/** Chromium's own message asks for 'unsafe-eval', which allows far more than is needed. */
function explainPolicy(error: unknown): never {
  if (!/Content.Security|CSP/i.test(String(error))) throw error
  const message = "gridplay needs 'wasm-unsafe-eval' in the script-src of this page's Content-Security-Policy"
  throw new Error(message, { cause: error })
}

/** One wasm module. It is inlined, so that no bundler has to know of it, and compiled at first use. */
export class Program {
  private compiled: WebAssembly.Module | undefined
  private compiling: Promise<WebAssembly.Module> | undefined
  private bound: Binding | undefined

  /** The module is compressed before it is put in base 64, which hides its patterns from gzip. */
  constructor(
    private readonly packed: string,
    private readonly pick = (bytes: Uint8Array<ArrayBuffer>) => bytes,
  ) {}

  /** The instance that holds the games. Unless `prepare` has made it, this blocks while it does. */
  binding(): Binding {
    if (this.bound) return this.bound
    const { imports, bind } = link()
    try {
      this.compiled ??= new WebAssembly.Module(this.bytes())
      return (this.bound = bind<Binding>(new WebAssembly.Instance(this.compiled, imports)))
    } catch (error) {
      explainPolicy(error)
    }
  }

  async prepare(): Promise<void> {
    if (this.bound) return
    const { imports, bind } = link()
    const instance = await WebAssembly.instantiate(await this.compile(), imports)
    this.bound ??= bind(instance)
  }

  async compile(): Promise<WebAssembly.Module> {
    if (this.compiled) return this.compiled
    try {
      const module = await (this.compiling ??= WebAssembly.compile(this.bytes()))
      return (this.compiled ??= module)
    } catch (error) {
      this.compiling = undefined
      explainPolicy(error)
    }
  }

  private bytes(): Uint8Array<ArrayBuffer> {
    return this.pick(unpack(atob(this.packed)))
  }
}
