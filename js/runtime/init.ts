import { InARow } from '../games/in-a-row/in-a-row'
import { Minesweeper } from '../games/minesweeper/minesweeper'

/**
 * Compiles both games' WebAssembly ahead of their first use, without blocking the page. A page with one game calls
 * `InARow.init()` or `Minesweeper.init()` instead, and so leaves the other out of its bundle.
 */
export async function init(): Promise<void> {
  await Promise.all([InARow.init(), Minesweeper.init()])
}
