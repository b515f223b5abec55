// Reads reference data that is not part of the project, from a folder `shared/data` beside it.
import { existsSync, readFileSync } from 'node:fs'

const folder = new URL('../../../shared/data/', import.meta.url)

/** Options for `test()` that skip it where there is no `shared`. Where there is, a missing file fails the test. */
export function needs(...files) {
  return { skip: existsSync(new URL('..', folder)) ? false : `needs ${files.join(', ')} from ../shared/data` }
}

export function readBytes(file) {
  return readFileSync(new URL(file, folder))
}

export function readText(file) {
  return readBytes(file).toString()
}

export function readLines(file) {
  return readText(file).trim().split(/\r?\n/)
}

export function readJsonLines(file) {
  return readLines(file).map((line) => JSON.parse(line))
}
