import type { Move } from 'gridplay/rules'
import { h, onScopeDispose, shallowRef, type VNode } from 'vue'

const SHOWN_MS = 3500

interface Told {
  /** Unworded, so that it follows a change of language. */
  words(): string | undefined
  /** Set while all see it. Screen readers hear it either way. */
  place?: 'top' | 'bottom'
  serial: number
}

/** The line in which a board tells of moves, results and refusals. `isHigh` says in which half of the view a cell is. */
export function useNews(isHigh: (cell: Move) => boolean) {
  const told = shallowRef<Told>()
  let serial = 0
  let timer: ReturnType<typeof setTimeout> | undefined
  onScopeDispose(() => clearTimeout(timer))

  /** Tells screen readers. */
  function say(words: Told['words'], place?: Told['place']) {
    clearTimeout(timer)
    told.value = { words, place, serial: ++serial }
  }

  /** Tells everyone, away from the cell that it is about. */
  function show(words: Told['words'], about?: Move | null, isLasting = false) {
    say(words, about && isHigh(about) ? 'bottom' : 'top')
    if (!isLasting) timer = setTimeout(() => (told.value = { words, serial }), SHOWN_MS)
  }

  /** A `warning` stands in place of all else. */
  function render(warning: string | false): VNode {
    const text = warning || told.value?.words()
    const place = warning ? 'top' : told.value?.place
    // The same words are announced again only in a new element.
    const line = text ? h('span', { key: serial }, text) : null
    return h('div', { class: 'gp-news', 'aria-live': 'polite', 'data-shown': text ? place : undefined }, [line])
  }

  return { say, show, wipe: () => say(() => ''), render }
}
