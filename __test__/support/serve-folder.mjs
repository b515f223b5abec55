import { once } from 'node:events'
import { createServer } from 'node:http'
import sirv from 'sirv'

/**
 * Serves a folder on a free port until the test `t` ends, and resolves to its URL. `route` may give another handler for
 * a path.
 */
export async function serveFolder(t, folder, headers = {}, route = () => undefined) {
  const files = sirv(folder, { dev: true })
  const server = createServer((request, response) =>
    (route(request.url) ?? files)(request, response.setHeaders(new Headers(headers))),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}/`
}
