// bitbully with its full opening book, which scores every move on the scale of Pons's sets.
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { bitbully } from './programs.mjs'

export function startOracle() {
  const [program, ...args] = bitbully()
  const child = spawn(program, [...args, 'moves'], { stdio: ['pipe', 'pipe', 'inherit'] })
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]()
  return {
    async scoreMoves(game) {
      child.stdin.write(`${game.notation()}\n`)
      const scores = JSON.parse((await answers.next()).value)
      return Object.entries(scores).map(([col, score]) => ({ col: Number(col), score }))
    },
    close: () => child.stdin.end(),
  }
}
