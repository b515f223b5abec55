const DOUBLE_TAP_MS = 500
const FINGER_PX = 20
const CONTROLS = 'button, a, label'
/** Controls whose second press would take back the first, or act for the other side. */
const SINGLE = '[aria-pressed], label:has([role=switch]), [data-single]'

/**
 * People tap twice. Where the first tap on a control put something else under the finger (a dialog, the board behind
 * one, a button with a new meaning), the second was not meant for that, and is dropped.
 */
export function dropStrayTaps(): void {
  let first: { tap: MouseEvent; control: Element; label: string | null } | null = null

  function isStray(tap: MouseEvent, control: Element | null): boolean {
    if (!first || tap.timeStamp - first.tap.timeStamp > DOUBLE_TAP_MS) return false
    if (Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY) > FINGER_PX) return false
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
      first = control && { tap, control, label: control.textContent }
    }
  }

  addEventListener('click', onClick, { capture: true })
}
