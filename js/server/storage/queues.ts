/** Runs the tasks of each key one after another. A key with no tasks takes no memory. */
export class Queues {
  private readonly waiting = new Map<string, (() => void)[]>()

  /** The tasks of this key that are running or waiting. */
  length(key: string): number {
    return (this.waiting.get(key)?.length ?? -1) + 1
  }

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    let line = this.waiting.get(key)
    if (line) await new Promise<void>((resolve) => line!.push(resolve))
    else this.waiting.set(key, (line = []))
    try {
      return await task()
    } finally {
      const next = line.shift()
      if (next) next()
      else this.waiting.delete(key)
    }
  }
}
