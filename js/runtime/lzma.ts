// Unpacks the wasm modules. LZMA makes them an eighth smaller than deflate does, and the libraries that read it weigh
// more than that saves. This reads only what the build writes: an `.lzma` file with its length and lc=3, lp=0, pb=2.

const HEADER_BYTES = 13
/** Each model is a tree of bits, or a row of them, and has this many odds. */
const MODEL = 0x300

// The first of the models of each kind.
const LITERAL = 0
const IS_MATCH = 8
const IS_REPEAT = 9
const IS_LONG = 10
const SLOT = 11
const LOW_BITS = 15
const MATCH_LENGTH = 16
const REPEAT_LENGTH = 18

export function unpack(base64: string): Uint8Array<ArrayBuffer> {
  const packed = atob(base64)
  const byteAt = (index: number): number => packed.charCodeAt(index)
  const output = new Uint8Array(byteAt(5) | (byteAt(6) << 8) | (byteAt(7) << 16))
  /** Of a zero, in 2,048ths. */
  const odds = new Uint16Array(20 * MODEL).fill(1024)
  // Both are unsigned, and held as signed so that engines keep them as integers.
  let range = -1
  let code = 0
  let read = HEADER_BYTES
  while (read < HEADER_BYTES + 5) code = (code << 8) | byteAt(read++)

  /** Narrows the range to one side of `bound`, and tells which. */
  function side(bound: number, rest: number): number {
    const isOne = code >>> 0 >= bound >>> 0
    if (isOne) code = (code - bound) | 0
    range = isOne ? rest : bound
    if (range >>> 24 === 0) {
      range <<= 8
      code = (code << 8) | byteAt(read++)
    }
    return +isOne
  }

  function bit(model: number, place: number): number {
    const index = model * MODEL + place
    const zero = odds[index] as number
    const bound = Math.imul(range >>> 11, zero)
    const value = side(bound, (range - bound) | 0)
    odds[index] = value ? zero - (zero >> 5) : zero + ((2048 - zero) >> 5)
    return value
  }

  /** A number of `bits` bits, from the tree at `place`. */
  function tree(model: number, place: number, bits: number, isLowFirst?: boolean): number {
    let node = 1
    let reversed = 0
    for (let count = 0; count < bits; count++) {
      node += node + bit(model, place + node)
      reversed |= (node & 1) << count
    }
    return isLowFirst ? reversed : node - (1 << bits)
  }

  /** After a match, the byte that would have come next predicts this one, until a bit differs. */
  function literal(model: number, predicted?: number): number {
    let node = 1
    for (let shift = 7, agrees = predicted !== undefined; shift >= 0; shift--) {
      const guess = ((predicted as number) >> shift) & 1
      node += node + bit(model, agrees ? 256 + 256 * guess + node : node)
      agrees &&= guess === (node & 1)
    }
    return node
  }

  /** Less 2, the shortest. */
  function length(model: number, phase: number): number {
    if (!bit(model, 0)) return tree(model, 8 + 8 * phase, 3)
    return bit(model, 1) ? 16 + tree(model + 1, 0, 8) : 8 + tree(model, 40 + 8 * phase, 3)
  }

  /** Less 1, the nearest. */
  function distance(count: number): number {
    const slot = tree(SLOT + Math.min(count, 3), 0, 6)
    if (slot < 4) return slot
    const bits = (slot >> 1) - 1
    let high = 2 | (slot & 1)
    if (slot < 14) return (high << bits) + tree(LOW_BITS, 32 * slot, bits, true)
    for (let left = bits; left > 4; left--) high += high + side(range >>> 1, range >>> 1)
    return (high << 4) + tree(LOW_BITS, 0, 4, true)
  }

  /** The last four distances, the latest first. */
  const recent = [0, 0, 0, 0]
  // The state sums up the last few packets. Below 7, the last was a literal.
  for (let at = 0, state = 0; at < output.length;) {
    const phase = at & 3
    const afterMatch = state >= 7
    if (!bit(IS_MATCH, 4 * state + phase)) {
      const predicted = afterMatch ? output[at - 1 - (recent[0] as number)] : undefined
      output[at] = literal(LITERAL + (at && (output[at - 1] as number) >> 5), predicted)
      at++
      state = Math.max(0, state - (state < 10 ? 3 : 6))
      continue
    }
    let count = -1
    if (bit(IS_REPEAT, state)) {
      let which = 0
      while (which < 3 && bit(IS_REPEAT, 12 + 12 * which + state)) which++
      recent.unshift(...recent.splice(which, 1))
      if (which > 0 || bit(IS_LONG, 4 * state + phase)) count = length(REPEAT_LENGTH, phase)
      state = afterMatch ? 11 : count < 0 ? 9 : 8
    } else {
      count = length(MATCH_LENGTH, phase)
      recent.pop()
      recent.unshift(distance(count))
      state = afterMatch ? 10 : 7
    }
    for (const end = at + count + 2, back = 1 + (recent[0] as number); at < end; at++) {
      output[at] = output[at - back] as number
    }
  }
  return output
}
