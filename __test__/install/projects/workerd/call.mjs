// Runs what wrangler has put in `out`, sends it all the requests at once, and prints its answers.
// Usage: call.mjs '["route", ...arguments]'...
import { readdirSync, readFileSync } from 'node:fs'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'

const config = JSON.parse(readFileSync('wrangler.json', 'utf8'))
const wasm = readdirSync('out').filter((file) => file.endsWith('.wasm'))
const miniflare = new Miniflare(
  convertV4MiniflareOptions({
    cf: false,
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    modulesRoot: 'out',
    modules: [
      { type: 'ESModule', path: 'out/worker.js' },
      ...wasm.map((file) => ({ type: 'CompiledWasm', path: `out/${file}` })),
    ],
  }),
)

async function call(body) {
  const response = await miniflare.dispatchFetch('http://localhost/', { method: 'POST', body })
  if (!response.ok) throw new Error(await response.text())
  return response.json()
}

try {
  console.log(JSON.stringify(await Promise.all(process.argv.slice(2).map(call))))
} finally {
  await miniflare.dispose()
}
