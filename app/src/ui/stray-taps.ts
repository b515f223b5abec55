/** How far apart the two halves of a double tap can be. */
const QUICK = { ms: 500, px: 20 }
const SLOW = { ms: 1000, px: 50 }
const CONTROLS = 'button, a, label'
/** Controls whose second press would take back the first, or act for the other side. */
const SINGLE = '[aria-pressed], label:has([role=switch]), [data-single]'

/**
 * People tap twice. Where the first tap on a control put something else under the finger (a dialog, the board behind
 * one, a button with a new meaning), the second was not meant for that, and is dropped.
 */
export function dropStrayTaps(): void {
  let first: { tap: MouseEvent; control: Element; label: string | null; reach: typeof QUICK } | null = null

  function isStray(tap: MouseEvent, control: Element | null): boolean {
    if (!first) return false
    if (tap.timeStamp - first.tap.timeStamp > first.reach.ms) return false
    if (Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY) > first.reach.px) return false
    return control !== first.control || control.textContent !== first.label || control.matches(SINGLE)
  }

  function onClick(tap: MouseEvent) {
    // The keyboard and scripts click with no finger, and a label passes its click on to its field.
    if (tap.detail === 0 || tap.timeStamp === first?.tap.timeStamp) return
    const control = (tap.target as Element).closest(CONTROLS)
    if (isStray(tap, control)) {
      tap.preventDefault()
      tap.stopPropagation()
    } else {
      first = control && {
        tap,
        control,
        label: control.textContent,
        reach: control.matches('[data-exit]') ? SLOW : QUICK,
      }
    }
  }

  addEventListener('click', onClick, { capture: true })
}
