// From bytes to text, as an SGF file's `CA` says.
import { describe, invalid, text as textUpTo, tooLarge, typeOf } from '../core/arguments'
import { GameError } from '../core/error'
import { valueOf } from './sgf-tree'
import { Fault, type SgfNode } from './transcript'

const MAX_LENGTH = 4 * 2 ** 20

/** `CA` is in ASCII, and is found before the syntax is read: the second byte of a character may look like `\` or `]`. */
const CHARSET = /[;\]]\s*CA\s*\[\s*([\w.:-]+)\s*\]/i
const HEAD_BYTES = 2 ** 15
/** An editor that saves a file as UTF-8 with this mark leaves `CA` as it was. */
const UTF8_MARK = '\xef\xbb\xbf'

export interface Decoded {
  text: string
  /** For bytes with no mark, the name of their encoding. */
  charset?: string
}

/** The standard name of an encoding that has several, or `undefined` if the platform knows none by this one. */
function encodingOf(charset = 'UTF-8'): string | undefined {
  try {
    return new TextDecoder(charset).encoding
  } catch {
    return undefined
  }
}

export function decode(data: unknown): Decoded {
  if (typeof data === 'string') return { text: textUpTo(MAX_LENGTH)('data', data) }
  const type = typeOf(data)
  if (type !== 'Uint8Array' && type !== 'ArrayBuffer')
    throw invalid('data', 'a string, a Uint8Array or an ArrayBuffer', data)
  const { byteLength } = data as ArrayBuffer
  if (byteLength > MAX_LENGTH) throw tooLarge('data', MAX_LENGTH, 'bytes', byteLength)
  const bytes = new Uint8Array(data as ArrayBuffer)
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES))
  const charset = head.startsWith(UTF8_MARK) ? undefined : (CHARSET.exec(head)?.[1] ?? 'UTF-8')
  try {
    // Without `stream`, Node 20 takes windows-1252 for ISO-8859-1.
    const decoder = new TextDecoder(charset, { fatal: true })
    return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), charset }
  } catch {
    const cause = `${describe(charset ?? 'UTF-8')}${encodingOf(charset) ? '' : ', a name that TextDecoder does not know'}`
    const advice = "decode it yourself and pass the string, or name its encoding in SGF's CA, as in CA[GBK]"
    throw new GameError('INVALID_BOARD', `the file cannot be decoded as ${cause}; ${advice}`)
  }
}

/** Whether a value runs on into the next, since a wrongly decoded character has taken its `]` or escaped it. */
function runsOn(raw: string, doubtful: RegExp): boolean {
  const open = raw.lastIndexOf('[')
  if (open <= raw.lastIndexOf(']')) return false
  const [, last = ''] = /([^\0-\x7f])(?:\\\])?[\s;()]*[A-Z]{1,2}$/.exec(raw.substring(open - 20, open)) ?? []
  return doubtful.test(last)
}

/** Refuses a game that was decoded in another way than it was written. That garbles names, and can swallow a move. */
export function checkDecoding(root: SgfNode, { charset }: Decoded): void {
  const named = root.properties.find(({ name, raw }) => name === 'CA' && raw)
  const [stated, used] = [encodingOf(named && valueOf(named)), encodingOf(charset)]
  // UTF-8 is hardly ever valid by chance. In its place, a wrong decoding leaves U+FFFD or Latin-1.
  const doubtful = (charset ? used : named && stated) === 'utf-8' ? /[\x80-\xff\ufffd]/ : /./
  const ifOtherwise = charset ? /[^\0-\x7f]/ : /\ufffd/
  // Even where it is strict, a decoder may give a control character for a byte that its encoding lacks.
  const ifAsStated = used === 'utf-8' ? null : /[\x80-\x9f]/
  const garbling = stated === used ? ifAsStated : ifOtherwise
  const cause = charset
    ? `the file was decoded as ${describe(charset)}, and this game may have another encoding; correct CA, or split the file`
    : 'this text was decoded wrongly; pass the bytes of the file'
  for (const nodes = [root]; nodes.length > 0;) {
    const { properties, children } = nodes.pop()!
    const garbled = properties.find(({ raw }) => runsOn(raw, doubtful) || garbling?.test(raw))
    if (garbled) throw new Fault(garbled.at, cause)
    for (const child of children) nodes.push(child)
  }
}
