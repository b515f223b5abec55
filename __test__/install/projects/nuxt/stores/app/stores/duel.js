import { useInARow } from 'gridplay/vue'

export const useDuel = defineStore('duel', () =>
  useInARow('tic-tac-toe', { computer: { player: 2, level: 5 }, persist: 'duel' }),
)
