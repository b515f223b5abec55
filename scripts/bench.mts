// Runs one area's benchmark with its flags, or every area's.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { root, run } from './shell.mts'

const areas = readdirSync(join(root, 'bench'))
  .filter((file) => file.endsWith('.mjs'))
  .map((file) => file.slice(0, -'.mjs'.length))
const [area, ...flags] = process.argv.slice(2)

if (area !== undefined && !areas.includes(area)) {
  console.error(`There is no benchmark "${area}". The areas are: ${areas.join(', ')}`)
  process.exit(2)
}
for (const name of area === undefined ? areas : [area]) run(process.execPath, [`bench/${name}.mjs`, ...flags])
