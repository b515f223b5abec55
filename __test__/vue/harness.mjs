/** Mounts a component around `use()`, and gives what that returned, with `text` and `unmount`. */
export function mountComposable(t, { Vue, mount }, use, show = () => '') {
  let refs
  const view = mount({
    setup() {
      refs = use()
      return () => Vue.h('p', String(show(refs)))
    },
  })
  let isMounted = true
  const unmount = () => {
    if (isMounted) view.unmount()
    isMounted = false
  }
  t.after(unmount)
  return { ...refs, text: view.text, unmount }
}

/** Puts timers and `performance.now` under the test's control, and gives the function that advances both. */
export function fakeTime(t) {
  let now = 0
  t.mock.timers.enable({ apis: ['setTimeout'] })
  t.mock.method(performance, 'now', () => now)
  return (ms) => {
    now += ms
    t.mock.timers.tick(ms)
  }
}
