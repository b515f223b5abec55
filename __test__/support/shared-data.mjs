// Reads reference data that is not part of the project, from a folder `shared/data` beside it.
import { existsSync, readFileSync } from 'node:fs'

const folder = new URL('../../../shared/data/', import.meta.url)

/** Options for `test()` that skip it when a file is missing. In CI the test runs all the same, and fails. */
export function needs(...files) {
  const missing = files.find((file) => !existsSync(new URL(file, folder)))
  return { skip: missing && !process.env.CI ? `the reference data ${missing} is not present` : false }
}

export function readLines(file) {
  return readFileSync(new URL(file, folder), 'utf8').trim().split(/\r?\n/)
}

export function readJsonLines(file) {
  return readLines(file).map((line) => JSON.parse(line))
}
