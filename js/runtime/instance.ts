// Connects JavaScript to one instance of a wasm module. `src/host/wasm` is the other side.
import { strFromU8, strToU8 } from '#utf8'

type Export = () => void

interface Exports {
  memory: WebAssembly.Memory
  __stack_pointer: WebAssembly.Global
}

/** The imports for one instance, and what then makes classes and functions of its exports. */
export interface Link {
  imports: WebAssembly.Imports
  bind<Binding>(instance: WebAssembly.Instance): Binding
}

const NO_ARGUMENTS: unknown[] = []

const coded = (code: string, message: string): Error => Object.assign(new Error(message), { code })

/** `report` hears of a job's progress. */
export function link(report?: (text: string) => void): Link {
  let wasm: Exports
  let stackTop: unknown
  // Of the call under way. Calls never nest.
  let given = NO_ARGUMENTS
  let next = 0
  let measured: Uint8Array | undefined
  let result: unknown

  // Addresses and lengths arrive signed.
  const bytesAt = (at: number, length: number): Uint8Array => new Uint8Array(wasm.memory.buffer, at >>> 0, length >>> 0)
  const textAt = (at: number, length: number): string => strFromU8(bytesAt(at, length))
  const give = (value: unknown): unknown => (result = value)

  const gridplay = {
    absent: () => (given[next] ?? null) === null && ++next,
    number: () => given[next++],
    measure() {
      const value = given[next++] as string | ArrayBufferView
      measured =
        typeof value === 'string' ? strToU8(value) : new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
      return measured.length
    },
    copy(to: number) {
      bytesAt(to, (measured as Uint8Array).length).set(measured as Uint8Array)
    },
    give_number: give,
    give_boolean: (value: number) => give(value !== 0),
    give_text: (at: number, length: number) => void give(textAt(at, length)),
    give_bytes(at: number, length: number, signed: number) {
      const bytes = bytesAt(at, length).slice()
      give(signed ? new Int8Array(bytes.buffer) : bytes)
    },
    give_error: (at: number, length: number) => void give(coded(textAt(at, length), result as string)),
    out_of_memory() {
      throw coded('TOO_LARGE', 'there is not enough WebAssembly memory for this; dispose() of large games frees some')
    },
    now: () => performance.now(),
    report: (at: number, length: number) => report?.(textAt(at, length)),
  }

  function call(run: Export, args: unknown[]): unknown {
    given = args
    next = 0
    try {
      run()
      if (result instanceof Error) throw result
      return result ?? null
    } catch (error) {
      // A throw through Rust's frames leaves its stack where it stood.
      wasm.__stack_pointer.value = stackTop
      throw error
    } finally {
      result = measured = undefined
      given = NO_ARGUMENTS
    }
  }

  /** An object in Rust. It crosses as its address. */
  function defineClass(create: Export, finalize: Export): new () => object {
    const collected = new FinalizationRegistry((address) => call(finalize, [address]))
    return class {
      private readonly address = call(create, [])

      constructor() {
        collected.register(this, this.address)
      }

      valueOf(): unknown {
        return this.address
      }
    }
  }

  function bind<Binding>({ exports }: WebAssembly.Instance): Binding {
    wasm = exports as unknown as Exports
    stackTop = wasm.__stack_pointer.value
    const functions = exports as Record<string, Export>
    const binding: Record<string, unknown> = {}
    for (const [path, run] of Object.entries(functions)) {
      const [name = '', method] = path.split('.')
      if (method === undefined) {
        binding[name] = (...args: unknown[]) => call(run, args)
        continue
      }
      binding[name] ??= defineClass(functions[`${name}.new`] as Export, functions[`${name}.finalize`] as Export)
      const { prototype } = binding[name] as { prototype: Record<string, unknown> }
      prototype[method] = function (this: object, ...args: unknown[]) {
        return call(run, [this, ...args])
      }
    }
    return binding as Binding
  }

  return { imports: { gridplay }, bind }
}
