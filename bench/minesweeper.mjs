// No-guess boards and probabilities beside the ms_toollib crate, and the solver's other calls.
//
// Two longer parts do not depend on a quiet machine, and run in place of the timings:
//   --win-rates[=GAMES]   autoplay on the three presets
//   --shape[=BOARDS]      no-guess boards against rejection sampling
import { printShapes } from './minesweeper/shape.mjs'
import { printTimings } from './minesweeper/timings.mjs'
import { printWinRates } from './minesweeper/win-rates.mjs'

const [flag, count] = process.argv[2]?.split('=') ?? []
if (flag === undefined) printTimings()
else if (flag === '--win-rates') printWinRates(Number(count ?? 50_000))
else if (flag === '--shape') printShapes(Number(count ?? 2000))
else {
  console.error(`There is no flag ${flag}. The flags are --win-rates[=GAMES] and --shape[=BOARDS].`)
  process.exit(2)
}
