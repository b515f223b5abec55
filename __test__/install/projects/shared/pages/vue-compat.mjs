import { MineSweeper } from 'gridplay/compat'
import { mount } from './mount.mjs'

mount(() => {
  const sweeper = new MineSweeper(5)
  return () => sweeper.boardList.length
})
