// A file's game is played under the file's rules, which need not be those of the page that opens it.
import { InARow, type InARowSettings } from 'gridplay'
import { readRecord, writeRecord } from 'gridplay/records'
import { ui } from '../ui/words'
import { words } from './words'

const RULES = ['rows', 'cols', 'winLength', 'gravity', 'overline', 'fouls', 'variant', 'opening'] as const

export const haveSameRules = (one: InARowSettings, other: InARowSettings): boolean =>
  RULES.every((rule) => one[rule] === other[rule])

/**
 * A copy to play on, apart from its file. That does not say whether a foul is refused or loses. Here it is refused,
 * unless the game has ended in one.
 */
export function toPlayOn(position: InARow): InARow {
  const game = InARow.load(position.save())
  if (game.options.fouls !== 'lose' || game.state.endReason === 'foul') return game
  return readRecord(writeRecord(game, 'sgf'), { fouls: 'refuse', firstPlayer: game.state.starter })[0] ?? game
}

export function nameRules({ rows, cols, winLength, gravity, overline, fouls, variant }: InARowSettings): string {
  const { games, list } = ui.value
  const say = words.value
  const isFive = winLength === 5 && !gravity
  return list(
    variant === 'standard' ? '' : games[variant].title,
    variant !== 'standard' || !isFive
      ? say.lineOf(winLength, gravity)
      : fouls === 'none'
        ? games.gomoku.title
        : games.renju.title,
    overline === 'ignored' ? say.noLongerLines : '',
    fouls === 'lose' ? say.foulsLose : '',
    rows === 15 && cols === 15 ? '' : `${rows} × ${cols}`,
  )
}
