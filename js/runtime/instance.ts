// Connects JavaScript to one instance of a wasm module. `src/host/wasm` is the other side.
import utf8 from '@protobufjs/utf8'
import { wellFormed } from '../core/text'
import { now } from './clock'
import { kindOf, parseJson } from './json'

type Export = () => void
type Fields = Record<string, unknown>

/** The imports for one instance, and what then makes classes and functions of its exports. */
export interface Link {
  imports: WebAssembly.Imports
  bind<Binding>(instance: WebAssembly.Instance): Binding
}

const coded = (code: string, message: string): Error => Object.assign(new Error(message), { code })

/** `report` hears of a job's progress. */
export function link(report?: (progress: object) => void): Link {
  let wasm: { memory: WebAssembly.Memory; unwind: Export; endWork?: Export }
  // Of the call under way. Calls never nest.
  let stack: unknown[] = []
  let measured: string | ArrayBufferView | undefined
  let json: string | undefined
  let parsed: unknown
  /** Static names, by their place in memory. */
  const keys: Record<number, string> = {}
  let bytes = new Uint8Array()

  const memory = (): Uint8Array =>
    bytes.buffer === wasm.memory.buffer ? bytes : (bytes = new Uint8Array(wasm.memory.buffer))
  // Addresses and lengths arrive signed. Jest's jsdom and mini-programs have no TextDecoder.
  const textAt = (at: number, length: number): string => utf8.read(memory(), at >>> 0, (at + length) >>> 0)
  const keyAt = (at: number, length: number): string => (keys[at * 64 + length] ??= textAt(at, length))
  const give = (value: unknown): number => stack.push(value)
  const take = <T>(): T => stack.pop() as T
  const top = <T>(): T => stack[stack.length - 1] as T

  const gridplay = {
    kind: () => kindOf(top()),
    skip: take,
    number: take,
    measure() {
      measured = take<string | ArrayBufferView>()
      return typeof measured === 'string' ? utf8.length((measured = wellFormed(measured))) : measured.byteLength
    },
    copy(to: number) {
      const value = measured!
      if (typeof value === 'string') utf8.write(value, memory(), to >>> 0)
      else memory().set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), to >>> 0)
    },
    unfold() {
      const items = take<unknown[]>()
      for (let index = items.length; index--;) give(items[index])
      return items.length
    },
    field(at: number, length: number, takes: number) {
      const [object, key] = [top<Fields>(), keyAt(at, length)]
      give(object[key])
      if (takes && key in object) object[key] = undefined
    },
    other_field() {
      const object = take<Fields>()
      give(Object.keys(object).find((key) => object[key] !== undefined))
    },
    keep: () => (json = take<string>()).length,
    parse() {
      try {
        return give((parsed ??= parseJson(json!)))
      } catch (error) {
        return !give((error as Error).message)
      }
    },
    give_null: () => give(null),
    give_number: give,
    give_boolean: (value: number) => give(value !== 0),
    give_text: (at: number, length: number) => give(textAt(at, length)),
    give_name: (at: number, length: number) => give(keyAt(at, length)),
    give_bytes(at: number, length: number, signed: number) {
      const copy = memory().slice(at >>> 0, (at + length) >>> 0)
      give(signed ? new Int8Array(copy.buffer) : copy)
    },
    give_empty: (isList: number) => give(isList ? [] : {}),
    add_item() {
      const item = take()
      top<unknown[]>().push(item)
    },
    add_field(at: number, length: number) {
      const value = take()
      top<Fields>()[keyAt(at, length)] = value
    },
    give_error: (at: number, length: number) => give(coded(textAt(at, length), take())),
    out_of_memory() {
      throw coded('TOO_LARGE', 'there is not enough WebAssembly memory for this; dispose() of large games frees some')
    },
    now,
    report: () => report?.(take()),
  }

  function call(run: Export, args: unknown[]): unknown {
    stack = args
    try {
      run()
      const result = take()
      if (result instanceof Error) throw result
      return result ?? null
    } catch (error) {
      wasm.unwind()
      wasm.endWork?.()
      throw error
    } finally {
      measured = json = parsed = undefined
    }
  }

  /** An object in Rust. It crosses as its address. Where nothing tells of garbage, only `dispose()` frees a game. */
  function defineClass(create: Export, finalize: Export): new () => object {
    const collected =
      globalThis.FinalizationRegistry && new FinalizationRegistry((address) => call(finalize, [address]))
    return class {
      readonly address = call(create, [])

      constructor() {
        collected?.register(this, this.address)
      }

      valueOf(): unknown {
        return this.address
      }
    }
  }

  function bind<Binding>({ exports }: WebAssembly.Instance): Binding {
    wasm = exports as typeof wasm
    const functions = exports as Record<string, Export>
    const binding: Record<string, unknown> = {}
    for (const [path, run] of Object.entries(functions)) {
      const [name = '', method] = path.split('.')
      if (method === undefined) {
        binding[name] = (...args: unknown[]) => call(run, args.reverse())
        continue
      }
      binding[name] ??= defineClass(functions[`${name}.new`] as Export, functions[`${name}.finalize`] as Export)
      const { prototype } = binding[name] as { prototype: Record<string, unknown> }
      prototype[method] = function (this: { address: number }, ...args: unknown[]) {
        args.reverse().push(this.address)
        return call(run, args)
      }
    }
    return binding as Binding
  }

  return { imports: { gridplay }, bind }
}
