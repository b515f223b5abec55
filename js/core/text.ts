/** Half a surrogate pair has no UTF-8 form, and the two builds would each make up their own. */
export const wellFormed = (text: string): string => text.replace(/[\ud800-\udfff]/gu, '\ufffd')
