// Counts the WebAssembly compilations after the import and after the first game.
let count = 0
const counted = {
  apply: (...args) => (count++, Reflect.apply(...args)),
  construct: (...args) => (count++, Reflect.construct(...args)),
}
for (const name of ['Module', 'compile', 'instantiate']) WebAssembly[name] = new Proxy(WebAssembly[name], counted)

const { InARow } = await import('gridplay/wasm')
const afterImport = count
new InARow('tic-tac-toe').play(1, 1)
console.log(JSON.stringify({ afterImport, afterFirstGame: count }))
