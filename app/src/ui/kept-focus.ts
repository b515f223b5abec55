import { onBeforeUnmount, onBeforeUpdate, onMounted, onUpdated, type Ref } from 'vue'

// Shared, as the focus also passes from one screen to the next.
let hadFocus = false

/** Hands the focus to the board, or a review's slider, when the button that held it goes away. */
export function useKeptFocus(screen: Readonly<Ref<HTMLElement | null>>): void {
  const note = () => (hadFocus = !!screen.value?.contains(document.activeElement))

  function restore() {
    if (!hadFocus || document.activeElement !== document.body) return
    screen.value
      ?.querySelector<HTMLElement>('[type=range], [role=gridcell][tabindex="0"]')
      ?.focus({ preventScroll: true })
  }

  onBeforeUpdate(note)
  onBeforeUnmount(note)
  onUpdated(restore)
  onMounted(restore)
}
