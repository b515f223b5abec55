/** Half a surrogate pair has no UTF-8 form, and the two builds would each make up their own. */
export const wellFormed = (text: string): string => text.replace(/[\ud800-\udfff]/gu, '\ufffd')

/**
 * A typed text with plain line ends, without invisible marks, and with full-width forms, odd spaces and `…` as ASCII.
 * Other forms stay: to fold them takes quadratic time for a run of accents, and makes a text up to 18 times as long.
 */
export const folded = (text: string): string =>
  text
    .replace(/\r\n?|[\x85\u2028\u2029]/g, '\n')
    // oxlint-disable-next-line no-control-regex -- DOS ends a file with Ctrl-Z.
    .replace(/[\x1a\xad\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/[\xa0\u2000-\u200a\u2026\u202f\u3000\uff01-\uff5e]+/g, (forms) => forms.normalize('NFKC'))
