// Figures and tables, as every benchmark prints them.

/** The value that this share of the values does not exceed. */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))]
}

export const median = (values) => quantile(values, 0.5)

/** A number to three significant digits. */
export function figure(value) {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 })
}

/** Prints a Markdown table whose first row is its head. Numbers become figures. */
export function printTable(title, [head, ...rows]) {
  const line = (cells) => `| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`
  console.log([`\n${title}\n`, line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n'))
}
