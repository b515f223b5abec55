import { once } from 'node:events'
import { isMainThread, parentPort, Worker } from 'node:worker_threads'
import * as gridplay from 'gridplay'
import { play } from './play.mjs'

async function playInThread() {
  const worker = new Worker(new URL(import.meta.url))
  const [[result]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')])
  return result
}

if (isMainThread) {
  const inThreads = await Promise.all([playInThread(), playInThread()])
  console.log(JSON.stringify([...inThreads, await play(gridplay)]))
} else {
  parentPort.postMessage(await play(gridplay))
}
