import type { Binding } from '../binding'
import { argumentsOf, type Job, type Lane, type Run } from './lane'

/** Runs jobs on a thread of the addon. */
export class ThreadLane implements Lane {
  constructor(private readonly thread: InstanceType<Binding['JobThread']>) {}

  answer(job: Job, { timeLeft, report }: Run): Promise<string> {
    return new Promise((resolve, reject) => {
      const hear = (kind: string, text: string): void => {
        if (kind === 'progress') report(text)
        else if (kind === 'answer') resolve(text)
        else reject({ code: kind, message: text })
      }
      this.thread.start(hear, ...argumentsOf(job, timeLeft()))
    })
  }

  stop(): void {
    this.thread.stop()
  }

  rest(): void {
    this.thread.rest()
  }
}
