import { createSerializer, Minesweeper, persistGames } from 'gridplay'

const state = () => ({ name: 'Nobody', game: new Minesweeper({ preset: 'intermediate', noGuess: true, record: true }) })

export const useDocumented = defineStore('documented', { state, persist: persistGames(Minesweeper) })
export const useSerialized = defineStore('serialized', {
  state,
  persist: { serializer: createSerializer(Minesweeper) },
})
export const usePlain = defineStore('plain', { state, persist: true })
