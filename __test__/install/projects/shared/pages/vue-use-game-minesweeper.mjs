import { Minesweeper } from 'gridplay/rules'
import { useGame } from 'gridplay/vue'
import { mount } from './mount.mjs'

mount(() => {
  const { state } = useGame(Minesweeper, 'expert')
  return () => state.value.status
})
