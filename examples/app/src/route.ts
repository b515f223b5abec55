import { shallowRef } from 'vue'

function parseHash() {
  const [path = '', query = ''] = location.hash.replace(/^#\/?/, '').split('?')
  return { page: path, query: new URLSearchParams(query) }
}

/** The address after `#/`. A hash needs no help from the web server, and keeps seeds and room ids out of its logs. */
export const route = shallowRef(parseHash())

addEventListener('hashchange', () => (route.value = parseHash()))

export function linkTo(page: string, query?: Record<string, string>): string {
  return new URL(`#/${page}${query ? `?${new URLSearchParams(query)}` : ''}`, location.href).href
}
