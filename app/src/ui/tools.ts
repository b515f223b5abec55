import { useEventListener } from '@vueuse/core'
import type { IconName } from './icons'
import { ui } from './words'

/** A button under the board. */
export interface Tool {
  icon: IconName
  label: string
  run(): unknown
  /** The key that presses it, in lower case. */
  key?: string
  isOff?: boolean
  isPrimary?: boolean
  isPressed?: boolean
  /** Whether a double tap is one press, as a second would act for the other side. */
  isSingle?: boolean
  /** Whether it leads to a screen with a weighty button in its place, which even a slow double tap must not press. */
  isExit?: boolean
}

/** The tool that asks for a hint, which is of no use while the board is scrolled off the screen. */
export function hintTool(ask: () => void, isOff = false): Tool {
  function run() {
    ask()
    document.querySelector('.gp-board')?.scrollIntoView({ block: 'nearest' })
  }
  return { icon: 'hint', label: ui.value.hint, key: 'h', isOff, run }
}

function keyOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // A browser that fills in a form sends an event with no key.
  const pressed = key?.toLowerCase()
  if (!ctrlKey && !metaKey) return pressed
  return pressed === 'y' || (pressed === 'z' && shiftKey) ? 'r' : pressed === 'z' ? 'u' : ''
}

/** A key does just what its button does, wherever the focus is, but in a field or behind a dialog. */
export function useShortcuts(tools: () => readonly Tool[]): void {
  useEventListener('keydown', (event) => {
    const isTyping = (event.target as Element).matches('.field') || document.querySelector('dialog[open]')
    const tool = tools().find(({ key }) => key && key === keyOf(event))
    if (!tool || isTyping || event.altKey || event.defaultPrevented) return
    event.preventDefault()
    if (!tool.isOff) tool.run()
  })
}
