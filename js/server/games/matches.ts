import { InARow, type InARowOptions, Minesweeper, type MinesweeperOptions } from 'gridplay'
import type { GameName } from '../../protocol/games'
import { InARowMatch } from './in-a-row-match'
import type { Match, StoredMatch } from './match'
import { MinesweeperMatch } from './minesweeper-match'

interface MatchKind {
  /** The game checks the options. */
  create(options: unknown): Match
  load(stored: StoredMatch): Match
}

/** The server's half of the table of games. From here on, a room knows its game only as a `Match`. */
export const MATCHES: Record<GameName, MatchKind> = {
  'in-a-row': {
    create: (options) => new InARowMatch(new InARow(options as InARowOptions)),
    load: ({ save, earlierScore }) => new InARowMatch(InARow.load(save), earlierScore),
  },
  minesweeper: {
    create: (options) => MinesweeperMatch.create(options as MinesweeperOptions),
    load: ({ save, teamScore, start }) => new MinesweeperMatch(Minesweeper.load(save), teamScore, start),
  },
}
