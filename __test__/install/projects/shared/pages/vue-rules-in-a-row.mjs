import { InARow } from 'gridplay/rules'
import { mount } from './mount.mjs'

mount(() => {
  const game = new InARow('gomoku')
  return () => game.state.status
})
