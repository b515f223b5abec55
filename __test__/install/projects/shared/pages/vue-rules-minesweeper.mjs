import { Minesweeper } from 'gridplay/rules'
import { mount } from './mount.mjs'

mount(() => {
  const game = new Minesweeper('expert')
  return () => game.state.status
})
