import { createSerializer, InARow } from 'gridplay'

export const useRow = defineStore('row', {
  state: () => ({ game: new InARow('connect-four') }),
  persist: { serializer: createSerializer(InARow) },
})
