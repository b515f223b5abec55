import { onMounted, onScopeDispose, type Ref, shallowRef, watch } from 'vue'

/**
 * The language and the colour scheme of the page around a board, which are known once it is mounted. A page that
 * names no one scheme leaves the choice to the style sheet.
 */
export function usePage(board: Readonly<Ref<HTMLElement | undefined>>) {
  const lang = shallowRef('en')
  const scheme = shallowRef<string>()
  let observer: MutationObserver | undefined

  function look() {
    const around = board.value?.parentElement ?? document.documentElement
    lang.value = around.closest('[lang]')?.getAttribute('lang') ?? 'en'
    scheme.value = /^(?:only )?(light|dark)(?: only)?$/.exec(getComputedStyle(around).colorScheme)?.[1]
  }

  onMounted(() => {
    observer = new MutationObserver(look)
    for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true })
  })
  watch(board, look, { flush: 'post' })
  onScopeDispose(() => observer?.disconnect())

  return { lang, scheme }
}
