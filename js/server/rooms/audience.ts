import type { RevisionNotice, TimeNotice, Update } from '../../protocol/messages'

/** The clients of this server, as the rooms see them. */
export interface Audience {
  /** To those in the update's room, but for one connection. */
  update(update: Update, except?: string): void
  check(notice: RevisionNotice): void
  time(notice: TimeNotice): void
  /** They reconnect, perhaps to a server that can reach the rooms. */
  hangUp(): void
}
