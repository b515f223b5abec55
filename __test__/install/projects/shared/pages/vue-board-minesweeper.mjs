import { MinesweeperBoard } from 'gridplay/boards'
import { Minesweeper } from 'gridplay/rules'
import { h } from 'vue'
import { mount } from './mount.mjs'

mount(() => {
  const game = new Minesweeper('expert')
  return () => [h(MinesweeperBoard, { game })]
})
