const gridplay = require(process.argv[2] ?? 'gridplay')

import('./play.mjs').then(async ({ play }) => console.log(JSON.stringify(await play(gridplay))))
