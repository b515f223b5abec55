import type { Tool } from '../ui/tools'
import { words } from './words'

/** The button that passes, where the rules have one. */
export function passTools(allowsPass: boolean, isYourTurn: boolean, run: () => unknown): Tool[] {
  if (!allowsPass) return []
  return [{ icon: 'finish', label: words.value.pass, isOff: !isYourTurn, isSingle: true, run }]
}
