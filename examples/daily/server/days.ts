import type { MinesweeperOptions, Recording } from 'gridplay'
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Result {
  id: string
  name: string
  timeMs: number
  clicks: number
  recording: Recording
}

export interface Day {
  /** In UTC, as `2030-01-31`. */
  date: string
  /** With `start` and a seed, everyone gets the same mines, whatever they click. */
  options: MinesweeperOptions
  /** The best, fastest first. */
  results: Result[]
}

const BOARD = { rows: 11, cols: 9, mines: 18, noGuess: true, start: { row: 5, col: 4 } }

/** Keeps each day in a JSON file of its own. */
export class Days {
  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true })
  }

  /** A day gets its seed when it is first asked for, so nobody can know tomorrow's board. */
  open(date: string): Day {
    if (existsSync(this.file(date))) return JSON.parse(readFileSync(this.file(date), 'utf8')) as Day
    return this.write({ date, options: { ...BOARD, seed: randomUUID() }, results: [] })
  }

  write(day: Day): Day {
    // A crash in the middle of a write must not cost the day's results.
    const draft = `${this.file(day.date)}.draft`
    writeFileSync(draft, JSON.stringify(day))
    renameSync(draft, this.file(day.date))
    return day
  }

  private file(date: string): string {
    return join(this.folder, `${date}.json`)
  }
}
