import { Minesweeper } from 'gridplay'
import { ownCpuMs } from '../support/cpu.mjs'
import { printTable } from '../support/report.mjs'

const PUBLISHED = {
  expert: { safe: '40.0%, record 41%', opening: '53.5%, record 54.3%' },
  intermediate: { safe: '78.2%', opening: '89.1%' },
  beginner: { safe: '91.7%', opening: '97.2%' },
}

const percent = (share) => (100 * share).toFixed(2)

function winRate(preset, firstClick, games) {
  const game = new Minesweeper({ preset, firstClick })
  const before = ownCpuMs()
  let wins = 0
  for (let index = 0; index < games; index++) {
    game.reset({ seed: `win rate ${firstClick} ${index}` })
    if (game.autoplay() === 'won') wins++
    if (index % 10_000 === 9999) console.error(`${preset}, ${firstClick}: won ${wins} of ${index + 1}`)
  }
  const ms = (ownCpuMs() - before) / games
  const rate = wins / games
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games)
  return [games.toLocaleString('en-US'), `${percent(rate)}% ± ${percent(margin)}`, ms]
}

/** Plays `expertGames` under each rule, and a tenth as many on the smaller boards. */
export function printWinRates(expertGames) {
  const games = (preset) => (preset === 'expert' ? expertGames : Math.ceil(expertGames / 10))
  const rows = Object.entries(PUBLISHED).flatMap(([preset, rules]) =>
    Object.entries(rules).map(([rule, published]) => [
      preset,
      rule,
      published,
      ...winRate(preset, rule, games(preset)),
    ]),
  )
  printTable('`autoplay`, with 95% margins', [
    ['Board', 'First click', 'Published', 'Games', 'Won', 'CPU ms a game'],
    ...rows,
  ])
}
