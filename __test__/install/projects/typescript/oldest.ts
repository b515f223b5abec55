import { ComputerPlayer, GameError, InARow, Minesweeper, Move } from 'gridplay'
import * as rules from 'gridplay/rules'

export const move: Promise<Move | null> = InARow.load(new rules.InARow('gomoku').save()).bestMove({ level: 2 })
export const isCertain: boolean | undefined = new Minesweeper('expert').hint()?.certain
export const result: rules.MoveResult = new rules.Minesweeper({ preset: 'expert', seed: 1 }).reveal(3, 3)
export const code = (error: unknown): string | null => (error instanceof GameError ? error.code : null)
export const computers = [
  new ComputerPlayer(new rules.InARow('gomoku'), { player: 2 }),
  new rules.ComputerPlayer(new InARow('gomoku'), { player: 2 }),
]

// @ts-expect-error
new InARow('chess')
// @ts-expect-error
new rules.Minesweeper().hint()
