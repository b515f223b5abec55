import type { Hint, MinesweeperState } from 'gridplay'
import { countOf, placeOf } from '../ui/wording'
import { percent } from './odds'

export function describeProgress({ status, cells, rows, cols, mines }: MinesweeperState): string {
  if (status === 'ready') return 'Pick a tile to begin.'
  if (status === 'won') return 'Cleared. You win!'
  if (status === 'lost') return 'That was a mine.'
  let toGo = rows * cols - mines
  for (const row of cells) for (const { kind } of row) if (kind === 'open') toGo--
  return `${countOf(toGo, 'safe tile')} to go.`
}

export function describeHint(hint: Hint, { status }: MinesweeperState): string {
  const place = placeOf(hint)
  if (!hint.certain) {
    const advice = hint.action === 'unflag' ? `take the flag off ${place} and try it` : `try ${place}`
    return `Nothing is certain: ${advice}, a ${percent(hint.mineProbability)}% risk.`
  }
  if (status === 'ready' && hint.action === 'reveal') return `Start at ${place}. The first tile is safe.`
  const claim = {
    reveal: `It is safe at ${place}`,
    flag: `A mine lies at ${place}`,
    unflag: `The flag at ${place} is wrong`,
  }
  const numbers = hint.because.length === 1 ? 'the marked number' : 'the marked numbers'
  const reasons = [hint.because.length > 0 && numbers, hint.usesMineCount && 'the mine count'].filter(Boolean)
  return `${claim[hint.action]}, given ${reasons.join(' and ') || 'the rules'}.`
}
