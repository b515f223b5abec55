import { once } from 'node:events'
import { connect, createServer } from 'node:net'

/**
 * A stretch of network in front of a loopback port, which can be changed. `stall` holds back the bytes of the
 * connections that it picks, without closing them. `intercept`, once set, is given the next connection instead.
 */
export async function wireTo(t, { url }) {
  const links = new Set()
  let stalls = () => false

  function flush(link) {
    link.held = link.held.filter(({ direction, send }) => stalls(direction, link) || void send())
  }

  function carry(link, direction, from, to) {
    const pass = (send) => (link.held.push({ direction, send }), flush(link))
    from.on('data', (bytes) => {
      if (direction === 'up') link.sent += bytes
      pass(() => to.write(bytes))
    })
    from.on('error', () => {}).on('close', () => pass(() => to.end()))
  }

  const listener = createServer({ noDelay: true }, (near) => {
    const link = { sockets: [near], held: [], sent: '' }
    links.add(link)
    const { intercept } = wire
    wire.intercept = undefined
    if (intercept) return intercept(near.on('error', () => {}))
    const far = connect({ port: wire.port, host: '127.0.0.1', noDelay: true })
    link.sockets.push(far)
    carry(link, 'up', near, far)
    carry(link, 'down', far, near)
  })
  await once(listener.listen(0, '127.0.0.1'), 'listening')

  const wire = {
    url: `${new URL(url).protocol}//127.0.0.1:${listener.address().port}`,
    port: new URL(url).port,
    stall: (picks = () => true) => (stalls = picks),
    resume() {
      stalls = () => false
      links.forEach(flush)
    },
    cut() {
      for (const { sockets } of links) sockets.forEach((socket) => socket.destroy())
      links.clear()
    },
  }
  t.after(() => (wire.cut(), listener.close()))
  return wire
}
