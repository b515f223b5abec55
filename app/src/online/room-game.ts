// Which of the app's games a room, or the wish for one, is about.
import { InARow, Minesweeper, type InARowSettings } from 'gridplay'
import type { ListedRoom, NewRoom } from 'gridplay/client'
import { haveSameRules } from '../records/file-rules'
import { CUSTOM, IN_A_ROW, MINESWEEPER, type Page } from '../pages'
import { ui } from '../ui/words'
import { words } from './words'

export function pageOfRules(rules: InARowSettings): Page {
  return IN_A_ROW.find(({ options }) => haveSameRules(new InARow(options).options, rules)) ?? CUSTOM
}

/** The words for a variant, whatever its board. */
const variantOf = ({ variant, opening }: InARowSettings) =>
  variant !== 'standard' ? ui.value.games[variant] : opening === 'free' ? undefined : ui.value.games[opening]

export function ruleOf(rules: InARowSettings): string {
  const page = pageOfRules(rules)
  const { games, list } = ui.value
  if (page !== CUSTOM) return games[page.id].rule
  const variant = variantOf(rules)
  return variant ? list(variant.title, words.value.boardTerms(rules)) : words.value.duelRule(rules.winLength)
}

export function spellOut(wish: NewRoom | ListedRoom): { page: Page; terms: string } {
  const { games, list } = ui.value
  const say = words.value
  if (wish.game === 'minesweeper') {
    const { rows, cols, mines, noGuess } = new Minesweeper(wish.options).options
    return { page: MINESWEEPER, terms: list(games.minesweeper.title, say.fieldTerms(rows, cols, mines, noGuess)) }
  }
  const rules = new InARow(wish.options).options
  const page = pageOfRules(rules)
  const { clock } = wish
  const time = clock?.baseMs ? say.clockTerms(clock.baseMs / 60_000, (clock.incrementMs ?? 0) / 1000) : ''
  const eachMove = clock?.moveMs ? say.moveTerms(clock.moveMs / 1000) : ''
  return {
    page,
    terms: list(
      ((page === CUSTOM && variantOf(rules)) || games[page.id]).title,
      page === CUSTOM ? say.boardTerms(rules) : '',
      list(time, eachMove) || say.untimed,
    ),
  }
}

/** The page of a quick match's game, and what the other player must have chosen too; `null` for a damaged link. */
export function describeWish(description: string | null): ReturnType<typeof spellOut> | null {
  try {
    return description === null ? null : spellOut(JSON.parse(description) as NewRoom)
  } catch {
    return null
  }
}
