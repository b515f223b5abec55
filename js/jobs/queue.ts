// Shares a few lanes among any number of searches, which bounds their memory.
import { openLane } from '#backend'
import type { Lane, Question } from './lane'

const LANES = 3
const REST_AFTER_MS = 10_000
const LONGEST_TIMER_MS = 2 ** 31 - 1

type Search = (lane: Lane) => Promise<void>

const waiting = new Set<Search>()
/** Searches whose time ran out in the queue. They answer at once, so one more lane is kept for them. */
const overdue = new Set<Search>()
const idle: Lane[] = []
let running = 0
let restTimer: ReturnType<typeof setTimeout> | undefined

function startWhatFits(): void {
  for (const [searches, lanes] of [
    [overdue, LANES + 1],
    [waiting, LANES],
  ] as const) {
    for (const search of searches) {
      if (running >= lanes) break
      searches.delete(search)
      void occupyLane(search)
    }
  }
}

async function occupyLane(search: Search): Promise<void> {
  const lane = idle.pop() ?? openLane()
  running++
  await search(lane)
  running--
  idle.push(lane)
  clearTimeout(restTimer)
  restTimer = setTimeout(() => idle.forEach((unused) => unused.rest()), REST_AFTER_MS)
  // Only Node's timers keep a process alive, and only they have `unref`.
  restTimer.unref?.()
  startWhatFits()
}

/** Answers a question off the calling thread, within `timeMs` of this call. */
export function ask(question: Question, timeMs: number, signal: AbortSignal | undefined): Promise<string> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(signal.reason)
    const deadline = performance.now() + timeMs
    let timer: ReturnType<typeof setTimeout> | undefined
    let current: Lane | undefined

    const search: Search = async (lane) => {
      clearTimeout(timer)
      current = lane
      try {
        resolve(await lane.answer(question, () => deadline - performance.now()))
      } catch (error) {
        reject(error)
      }
      signal?.removeEventListener('abort', abort)
    }
    const abort = (): void => {
      clearTimeout(timer)
      waiting.delete(search)
      overdue.delete(search)
      current?.stop()
      reject(signal?.reason)
    }
    const hurry = (): void => {
      waiting.delete(search)
      overdue.add(search)
      startWhatFits()
    }

    signal?.addEventListener('abort', abort, { once: true })
    if (timeMs <= LONGEST_TIMER_MS) timer = setTimeout(hurry, timeMs)
    waiting.add(search)
    startWhatFits()
  })
}
