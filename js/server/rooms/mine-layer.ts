import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import { GameError } from '../../checks/error'
import type { Refusal } from '../../game/types'
import { Queues } from '../storage/queues'

const MAX_JOBS_PER_ADDRESS = 32
const SHUTTING_DOWN = 'the server is shutting down'

export interface Job {
  save: string
  row: number
  col: number
}

export type Outcome = { save: string } | { refusal: Refusal } | { error: Pick<GameError, 'code' | 'message'> }

/** Searches for no-guess boards on a thread of its own. Addresses take turns, so none can fill the queue. */
export class MineLayer {
  private readonly turns = new Queues()
  private readonly waiting: ((outcome: Outcome) => void)[] = []
  private worker?: Worker
  private closed = false

  /** The saved game with mines laid for a first click, which is yet to be made. */
  async lay(address: string, job: Job): Promise<{ save: string } | { refusal: Refusal }> {
    if (this.turns.length(address) >= MAX_JOBS_PER_ADDRESS) {
      throw new GameError('RATE_LIMITED', `an address may wait for ${MAX_JOBS_PER_ADDRESS} no-guess boards at once`)
    }
    const outcome = await this.turns.run(address, () => this.send(job))
    if ('error' in outcome) throw new GameError(outcome.error.code, outcome.error.message)
    return outcome
  }

  async close(): Promise<void> {
    this.closed = true
    await this.worker?.terminate()
  }

  private send(job: Job): Promise<Outcome> {
    if (this.closed) throw new GameError('UNAVAILABLE', SHUTTING_DOWN)
    this.worker ??= this.spawn()
    this.worker.postMessage(job)
    return new Promise((resolve) => this.waiting.push(resolve))
  }

  private spawn(): Worker {
    let message = SHUTTING_DOWN
    return new Worker(join(ownFolder(), 'mine-layer-worker.cjs'), { execArgv: [] })
      .on('message', (outcome: Outcome) => this.waiting.shift()!(outcome))
      .on('error', (error) => (message = `the thread that lays no-guess boards failed: ${error.message}`))
      .on('exit', () => {
        this.worker = undefined
        for (const resolve of this.waiting.splice(0)) resolve({ error: { code: 'UNAVAILABLE', message } })
      })
  }
}

/** This file is bundled both as an ES module and as CommonJS, where `import.meta` is empty. */
function ownFolder(): string {
  try {
    return dirname(fileURLToPath(import.meta.url))
  } catch {
    return __dirname
  }
}
