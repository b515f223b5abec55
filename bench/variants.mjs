// The variants' rules beside outside oracles, and their opponents. See docs/benchmarks/variants.md.
import { parseArgs } from 'node:util'
import { MISERE } from '../__test__/variants/games.mjs'
import { printLadder } from './support/ladder.mjs'
import { checkCaro } from './variants/caro-cases.mjs'
import { checkRules, playBot } from './variants/open-spiel.mjs'
import { playOpenings } from './variants/swap2.mjs'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string' },
    ms: { type: 'string', default: '100' },
    wasm: { type: 'boolean' },
    board: { type: 'string', default: '' },
    'caro-cases': { type: 'string' },
  },
})

const BOARDS = [
  ['Misère tic-tac-toe', MISERE],
  ['Misère Connect Four', { preset: 'connect-four', variant: 'misere' }, 250],
  ['Vanishing tic-tac-toe', 'vanishing-tic-tac-toe'],
  ['Ultimate', 'ultimate-tic-tac-toe', 50],
  ['Caro', 'caro', 250],
  ['Connect6', 'connect6', 600],
]

const PARTS = {
  async rules() {
    await checkRules()
    if (values['caro-cases']) checkCaro(values['caro-cases'])
  },
  levels: () =>
    printLadder(
      BOARDS.filter(([name]) => name.includes(values.board)),
      values.games ?? 40,
    ),
  bot: () => playBot({ games: 100, ...values }),
  swap2: () => playOpenings({ games: 60, ...values }),
}

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`There is no part "${name}". The parts are: ${Object.keys(PARTS)}`)
  await PARTS[name]()
}
