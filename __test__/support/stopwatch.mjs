/** Puts `performance.now` under the test's control, and gives the function that advances it. */
export function fakeNow(t) {
  let now = 1234.4
  // Not `t.mock`, which keeps every call.
  performance.now = () => now
  t.after(() => delete performance.now)
  return (ms) => void (now += ms)
}
