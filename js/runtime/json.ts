// JSON on its way into wasm, where `src/host/wasm/reader.rs` takes it value by value.

/** The longest recording has less than half as many. Of a text with far more, `JSON.parse` would exhaust the memory. */
const MAX_VALUES = 2 ** 20

const KINDS = ['', 'boolean', '', 'string', '', 'object']

/** As `Kind` in Rust numbers them. A fraction is none of those. */
export function kindOf(value: unknown): number {
  if ((value ?? null) === null) return 0
  return Number.isInteger(value) ? 2 : Array.isArray(value) ? 4 : KINDS.indexOf(typeof value)
}

export function parseJson(text: string): unknown {
  for (let count = 0, marks = /[,[{]/g; text.length > MAX_VALUES && marks.test(text);) {
    if (++count > MAX_VALUES) throw new Error(`it has over ${MAX_VALUES} values`)
  }
  const json = text.trim()
  if (json[0] === '{' && !json.endsWith('}')) throw new Error('it is cut short (EOF), or has more after its end')
  return JSON.parse(json)
}
