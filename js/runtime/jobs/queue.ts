// Shares a few lanes among any number of jobs, which bounds their memory.
import { LANES, onWasm, openLane } from '#backend'
import { fromEngine, GameError } from '../../core/error'
import { now } from '../clock'
import type { Value } from '../binding'
import { fetchCode, type Job, type Lane } from './lane'

const REST_AFTER_MS = 10_000
const LONGEST_TIMER_MS = 2 ** 31 - 1

type Turn = (lane: Lane) => Promise<void>

const waiting = new Set<Turn>()
/** Jobs whose time ran out in the queue. They answer at once, so one more lane is kept for them. */
const overdue = new Set<Turn>()
const idle: Lane[] = []
let running = 0
let restTimer: ReturnType<typeof setTimeout> | undefined

function startWhatFits(): void {
  for (const [turns, lanes] of [
    [overdue, LANES + 1],
    [waiting, LANES],
  ] as const) {
    for (const turn of turns) {
      if (running >= lanes) break
      turns.delete(turn)
      void occupyLane(turn)
    }
  }
}

async function occupyLane(turn: Turn): Promise<void> {
  const lane = idle.pop() ?? openLane()
  running++
  await turn(lane)
  running--
  idle.push(lane)
  clearTimeout(restTimer)
  restTimer = setTimeout(() => idle.forEach((unused) => unused.rest()), REST_AFTER_MS)
  // Only Node's timers keep a process alive, and only they have `unref`.
  restTimer.unref?.()
  startWhatFits()
}

/** What the caller of a job chooses. */
export interface JobOptions {
  /**
   * Counts from the call, time in the queue included, but not that to fetch the code and data and to compile.
   * Without it, the task's fixed budget of work applies.
   */
  timeMs?: number
  signal?: AbortSignal
  /** Hears each report of the task. If it throws, the job ends with that error. */
  onProgress?(progress: Value): void
}

/** Whatever ended a job, its caller gets a code. */
function toGameError(error: unknown): GameError {
  const known = fromEngine(error)
  return known instanceof GameError ? known : new GameError('UNAVAILABLE', (error as Error).message)
}

/** Runs a job off the calling thread, and gives its answer. */
export function ask(job: Job, { timeMs, signal, onProgress }: JobOptions): Promise<Value> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(signal.reason)
    let start = 0
    let timer: ReturnType<typeof setTimeout> | undefined
    let current: Lane | undefined

    const timeLeft = (): number | undefined => timeMs && timeMs - (now() - start)
    const report = (progress: Value): void => {
      try {
        if (current) onProgress?.(progress)
      } catch (error) {
        cancel(error)
      }
    }
    const turn: Turn = async (lane) => {
      clearTimeout(timer)
      current = lane
      await lane.answer(job, { timeLeft, report }).then(resolve, (error) => reject(toGameError(error)))
      current = undefined
      signal?.removeEventListener('abort', abort)
    }
    const cancel = (reason: unknown): void => {
      clearTimeout(timer)
      waiting.delete(turn)
      overdue.delete(turn)
      current?.stop()
      current = undefined
      reject(reason)
    }
    const abort = (): void => cancel(signal?.reason)
    const hurry = (): void => {
      waiting.delete(turn)
      overdue.add(turn)
      startWhatFits()
    }

    const enqueue = (): void => {
      if (signal?.aborted) return
      start = now()
      if (timeMs !== undefined && timeMs <= LONGEST_TIMER_MS) timer = setTimeout(hurry, timeMs)
      waiting.add(turn)
      startWhatFits()
    }

    signal?.addEventListener('abort', abort, { once: true })
    // Outside the queue, where a stalled download holds up no other job.
    onWasm(() => fetchCode(job)).then(enqueue, (error: unknown) => {
      signal?.removeEventListener('abort', abort)
      reject(toGameError(error))
    })
  })
}
