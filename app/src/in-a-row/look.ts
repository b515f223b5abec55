import type { Player } from 'gridplay'
import { type InARowSource, type Look, lookOf } from 'gridplay/boards'
import { computed, type ComputedRef } from 'vue'
import { language } from '../language'

export const otherPlayer = (player: Player): Player => (player === 1 ? 2 : 1)

/** How the board draws and names a game, for the page around it. */
export const useLook = (game: () => InARowSource): ComputedRef<Look> =>
  computed(() => lookOf(game(), { locale: language.value }))
