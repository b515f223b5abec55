/** The end of a room's log. */
export interface Tail {
  revision: number
  /** The lines after the revision asked for. If a checkpoint has replaced some of them, the whole log. */
  lines: string[]
}

/**
 * Holds each room as a log of lines: a checkpoint, then the entries since. Every write raises the room's revision by
 * one and postpones its expiry. A store that cannot answer rejects with `UNAVAILABLE`.
 */
export interface Store {
  /** Starts a log at revision 1. False when there are as many rooms as the limit allows. */
  create(room: string, checkpoint: string): Promise<boolean>
  /** Null when there is no such room. */
  read(room: string, after: number): Promise<Tail | null>
  /** Compare-and-swap: writes only if the room is still at `revision`. A checkpoint replaces the lines before it. */
  append(room: string, revision: number, line: string, isCheckpoint: boolean): Promise<boolean>
  /** The revision of each room; 0 where there is none. */
  revisions(rooms: string[]): Promise<number[]>
  /** Renews a server's lease, and lists the servers that hold one. */
  heartbeat(server: string): Promise<string[]>
  isAvailable(): boolean
}
