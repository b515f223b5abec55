// Chromium before 115 refuses these two constructors on the page's thread, for any module over 4 KB.
import * as gridplay from 'gridplay/wasm'
import { play } from './play.mjs'

for (const name of ['Module', 'Instance']) {
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    construct() {
      throw new RangeError(`WebAssembly.${name} is disallowed on the main thread`)
    },
  })
}
await gridplay.init()
console.log(JSON.stringify(await play(gridplay)))
