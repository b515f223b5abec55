// `#utf8` in all but CommonJS.
const encoder = new TextEncoder()
const decoder = new TextDecoder()

export const strToU8 = (text: string): Uint8Array => encoder.encode(text)
export const strFromU8 = (bytes: Uint8Array): string => decoder.decode(bytes)
