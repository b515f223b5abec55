import { InARow } from 'gridplay'
import { useInARow } from 'gridplay/vue'
import { mount } from './mount.mjs'

mount(() => {
  const { state } = useInARow('connect-four')
  window.search = (preset, level) => new InARow(preset).bestMove({ level })
  return () => state.value.status
})
