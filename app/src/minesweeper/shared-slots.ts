// Each link to a board has a save of its own, so that two links in two tabs are two games.
import { Minesweeper } from 'gridplay'
import { useKept } from '../preference'
import { boardLink } from './board-link'

const SLOTS_KEPT = 30
/** Where the first releases kept whichever shared board was opened last. */
const FIRST_SLOT = 'shared-board'

const slots = useKept<string[]>('shared-boards', [])

function isInFirstSlot(link: string | null): boolean {
  try {
    const { game } = JSON.parse(localStorage.getItem(`gridplay.${FIRST_SLOT}`) ?? '') as { game: string }
    return boardLink(Minesweeper.load(game)) === link
  } catch {
    return false
  }
}

function forget(slot: string): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(`gridplay.${slot}`)) localStorage.removeItem(key)
}

/** The name under which a linked board is kept. The boards that were opened longest ago make room. */
export function slotFor(board: Minesweeper): string {
  const link = boardLink(board)
  if (isInFirstSlot(link)) return FIRST_SLOT
  const slot = `${FIRST_SLOT}?${link?.split('?').at(-1)}`
  const all = [...slots.value.filter((other) => other !== slot), slot]
  slots.value = all.slice(-SLOTS_KEPT)
  all.slice(0, -SLOTS_KEPT).forEach(forget)
  return slot
}
