/** A game, a computer player or a room, as the code of any entry can tell it. Only a game has a `gameName`. */
export interface Live {
  hidden: object
  gameName?: string
  save(): string
  become(other: Live): void
  dispose(): void
}

export function isLive(value: unknown): value is Live {
  return Boolean((value as { hidden?: { audience?: unknown } } | null | undefined)?.hidden?.audience)
}
