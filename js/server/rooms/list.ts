import type { RoomSummary } from '../../protocol/messages'
import type { Listed } from './filing'
import type { Host } from './host'

const ROOMS_PER_PAGE = 50

/** A page of the listed rooms. Nobody may have looked at one since its players' server died, so that is seen to first. */
export async function listRooms(host: Host, game: string | undefined, after: string): Promise<RoomSummary[]> {
  const { store, heartbeat, timeouts } = host
  const read = async () => (await store.list(game, after, ROOMS_PER_PAGE)).map((json) => JSON.parse(json) as Listed)
  let page = await read()
  const occupied = page.filter(({ connections }) => connections.some(({ servers }) => servers.length > 0))
  if (occupied.length > 0 && heartbeat.isStale()) await heartbeat.beat()
  const outdated = occupied.filter(({ connections }) => connections.some((seat) => timeouts.hasDeadServer(seat)))
  if (outdated.length > 0) page = await Promise.all(outdated.map(({ id }) => host.attend(id))).then(read)
  return page.map((listed) => ({ ...listed, connections: undefined }))
}
