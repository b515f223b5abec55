/** A game, a computer player or a room, as the code of any entry can tell it. Only a game has a `gameName`. */
export interface Live {
  hidden: object
  gameName?: string
  options: { record?: boolean; noGuess?: boolean }
  save(): string
  become(saved: string): void
  dispose(): void
}

export function isLive(value: unknown): value is Live {
  return Boolean((value as { hidden?: { audience?: unknown } } | null | undefined)?.hidden?.audience)
}

/** Whether a game's class is that of `gridplay`, and not of `gridplay/rules`. */
export const isFull = (gameClass: object): boolean => 'verify' in gameClass
