import { serveFolder } from '../support/serve-folder.mjs'

/**
 * As `serveFolder`, but between requests for `/site/down` and `/site/up` every file gets a 503. `routes` answer the
 * paths that they are named for.
 */
export function serveSite(t, folder, routes = {}) {
  let isDown = false
  const switchTo = (down) => (_, response) => ((isDown = down), response.end())
  const refuse = (_, response) => response.writeHead(503).end()
  const all = { '/site/down': switchTo(true), '/site/up': switchTo(false), ...routes }
  return serveFolder(t, folder, {}, (path) => all[path] ?? (isDown ? refuse : undefined))
}
