// Boards in a simulated page, which has no layout. `__test__/install/boards.test.mjs` has them in real browsers.
import '../vue/dom.mjs'
import { createApp, h, nextTick, shallowReactive } from 'vue'

/** Mounts a board until the test `t` ends. Its `props` can be changed, and any warning of Vue's fails the test. */
export function mountBoard(t, board, given, slots) {
  const [props, moves] = [shallowReactive({ ...given }), []]
  const onMove = ({ row, col }, result) => moves.push(`${row},${col} ${result.ok ? 'ok' : result.code}`)
  const host = document.body.appendChild(document.createElement('div'))
  const app = createApp({ render: () => h(board, { ...props, onMove }, slots) })
  const warnings = []
  app.config.warnHandler = (message) => warnings.push(message)
  t.after(() => {
    app.unmount()
    host.remove()
    if (warnings.length > 0) throw new Error(warnings.join('\n'))
  })
  app.mount(host)
  const cell = (row, col) => host.querySelector(`[data-row="${row}"][data-col="${col}"]`)
  async function fire(type, row, col) {
    cell(row, col).dispatchEvent(new window.MouseEvent(type, { bubbles: true, cancelable: true }))
    await nextTick()
  }
  return {
    host,
    props,
    moves,
    cell,
    name: (row, col) => cell(row, col).getAttribute('aria-label'),
    news: () => host.querySelector('[aria-live]').textContent,
    click: (row, col) => fire('click', row, col),
    rightClick: (row, col) => fire('contextmenu', row, col),
  }
}
