/** Runs the tasks of each key in order, `width` at a time. A key with no tasks takes no memory. */
export class Queues {
  private readonly lines = new Map<string, { running: number; waiting: (() => void)[] }>()

  constructor(private readonly width = 1) {}

  isBusy(key: string): boolean {
    return this.lines.has(key)
  }

  async run<T>(key: string, task: () => Promise<T> | T): Promise<T> {
    const line = this.lines.get(key) ?? { running: 0, waiting: [] }
    this.lines.set(key, line)
    if (line.running < this.width) line.running += 1
    else await new Promise<void>((resolve) => line.waiting.push(resolve))
    try {
      return await task()
    } finally {
      const next = line.waiting.shift()
      if (next) next()
      else if (--line.running === 0) this.lines.delete(key)
    }
  }
}
