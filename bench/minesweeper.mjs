// No-guess boards and probabilities beside the ms_toollib crate, and the solver's other calls.
//
// Three longer parts do not depend on a quiet machine, and run in place of the timings:
//   --win-rates[=GAMES]   autoplay on the three presets: GAMES a rule on expert, and a tenth as many on the others
//   --shape[=BOARDS]      no-guess boards against rejection sampling
//   --density[=BOARDS]    the densities at which no-guess boards begin to fail
import { printDensities } from './minesweeper/density.mjs'
import { printShapes } from './minesweeper/shape.mjs'
import { printTimings } from './minesweeper/timings.mjs'
import { printWinRates } from './minesweeper/win-rates.mjs'

const [flag, count] = process.argv[2]?.split('=') ?? []
if (flag === undefined) await printTimings()
else if (flag === '--win-rates') printWinRates(Number(count ?? 500_000))
else if (flag === '--shape') printShapes(Number(count ?? 2000))
else if (flag === '--density') printDensities(Number(count ?? 100))
else {
  console.error(`There is no flag ${flag}. The flags are --win-rates[=GAMES], --shape[=BOARDS] and --density[=BOARDS].`)
  process.exit(2)
}
