import { parentPort } from 'node:worker_threads'
import { GameError, Minesweeper } from 'gridplay'
import type { Job, Outcome } from './mine-layer'

function lay({ save, row, col }: Job): Outcome {
  const game = Minesweeper.load(save)
  try {
    const result = game.reveal(row, col)
    if (!result.ok) return { refusal: result.code }
    // The mines stay, and the room makes the move itself.
    game.undo()
    return { save: game.save() }
  } catch (error) {
    if (!(error instanceof GameError)) throw error
    return { error: { code: error.code, message: error.message } }
  } finally {
    game.dispose()
  }
}

parentPort!.on('message', (job: Job) => parentPort!.postMessage(lay(job)))
