/** Runs the tasks of each key in order, `width` at a time. A key with no tasks takes no memory. */
export class Queues {
  private readonly lines = new Map<string, { running: number; waiting: (() => void)[] }>()

  constructor(private readonly width = 1) {}

  isBusy(key: string): boolean {
    return this.lines.has(key)
  }

  /** The tasks of a key, running or waiting, for each that may run at once. */
  load(key: string): number {
    const line = this.lines.get(key)
    return line ? (line.running + line.waiting.length) / this.width : 0
  }

  async run<T>(key: string, task: () => Promise<T> | T): Promise<T> {
    const wait = this.enter(key)
    if (wait) await wait
    try {
      return await task()
    } finally {
      this.leave(key)
    }
  }

  /** Takes a place, and gives a promise only if there is a wait for it. `leave` must follow. */
  enter(key: string): Promise<void> | undefined {
    const line = this.lines.get(key)
    if (!line) this.lines.set(key, { running: 1, waiting: [] })
    else if (line.running < this.width) line.running += 1
    else return new Promise((resolve) => line.waiting.push(resolve))
    return undefined
  }

  leave(key: string): void {
    const line = this.lines.get(key)!
    const next = line.waiting.shift()
    if (next) next()
    else if (--line.running === 0) this.lines.delete(key)
  }
}
