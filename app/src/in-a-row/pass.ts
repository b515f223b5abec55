import type { Tool } from '../ui/tools'
import type { Look } from './look'
import { words } from './words'

/** The button that passes, where the rules have one. */
export function passTools({ rules }: Look, isYourTurn: boolean, run: () => unknown): Tool[] {
  if (rules.fouls === 'none') return []
  return [{ icon: 'finish', label: words.value.pass, isOff: !isYourTurn, isSingle: true, run }]
}
