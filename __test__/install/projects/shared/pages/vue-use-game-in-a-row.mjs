import { InARow } from 'gridplay/rules'
import { useGame } from 'gridplay/vue'
import { mount } from './mount.mjs'

mount(() => {
  const { state } = useGame(InARow, 'gomoku')
  return () => state.value.status
})
