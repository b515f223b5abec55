import packed from '#wasm/minesweeper'
import { Program } from '../../runtime/program'

/** The rules with the solver, since hints and no-guess boards are synchronous. Jobs run on it too. */
export const program = new Program(packed)
