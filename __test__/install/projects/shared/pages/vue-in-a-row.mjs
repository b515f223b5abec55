import { useInARow } from 'gridplay/vue'
import { mount } from './mount.mjs'

mount(() => {
  const { game, state } = useInARow('connect-four')
  window.search = () => game.value.bestMove({ level: 2 })
  return () => state.value.status
})
