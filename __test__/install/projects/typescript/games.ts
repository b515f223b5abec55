import { GameError, InARow, Minesweeper, type MoveResult } from 'gridplay'
import { connect } from 'gridplay/client'
import { type ICell, MineSweeper } from 'gridplay/compat'
import { readRecord, writeRecord } from 'gridplay/records'
import { useMinesweeper } from 'gridplay/vue'
import { backend } from 'gridplay/wasm'

export const result: MoveResult = new Minesweeper('expert').reveal(3, 3)
export const move: Promise<{ row: number; col: number } | null> = new InARow('gomoku').bestMove({ level: 2 })
export const code = (error: unknown): string | null => (error instanceof GameError ? error.code : null)
export const build: 'native' | 'wasm' = backend()
export const cells: ICell[][] = new MineSweeper(9).boardList
export const games: InARow[] = readRecord(writeRecord(new InARow('renju'), 'sgf'), 'renju')
export const game: Minesweeper = useMinesweeper('beginner').game.value

// Each of these would pass if its entry's types had decayed to `any`.
// @ts-expect-error
new InARow('chess')
// @ts-expect-error
backend('native')
// @ts-expect-error
new MineSweeper('9')
// @ts-expect-error
writeRecord(new Minesweeper(), 'sgf')
// @ts-expect-error
useMinesweeper('gomoku')
// @ts-expect-error
connect(3000)
