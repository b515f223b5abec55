import { shallowRef } from 'vue'

let visits = 0

function parseHash() {
  const [path = '', query] = location.hash.slice(1).split('?')
  return {
    /** Tells two visits to one address apart. */
    visit: ++visits,
    page: path.replace(/^\/|\/$/g, '').toLowerCase(),
    query: query === undefined ? null : new URLSearchParams(query),
  }
}

/** The address after `#/`. A hash needs no help from the web server, and keeps seeds and room ids out of its logs. */
export const route = shallowRef(parseHash())

addEventListener('hashchange', () => (route.value = parseHash()))

export function linkTo(page: string, query?: Record<string, string>): string {
  return new URL(`#/${page}${query ? `?${new URLSearchParams(query)}` : ''}`, location.href).href
}
