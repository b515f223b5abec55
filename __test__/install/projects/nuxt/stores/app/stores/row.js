import { InARow, persistGames } from 'gridplay'

export const useRow = defineStore('row', {
  state: () => ({ game: new InARow('connect-four') }),
  persist: persistGames(InARow),
})
