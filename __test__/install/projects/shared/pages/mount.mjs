import { createApp, h, onMounted } from 'vue'

/** Shows a paragraph. `setup` returns the function that gives its text. */
export function mount(setup) {
  createApp({
    setup() {
      const text = setup()
      onMounted(() => (document.title = 'ready'))
      return () => h('p', text())
    },
  }).mount(document.body.appendChild(document.createElement('div')))
}
