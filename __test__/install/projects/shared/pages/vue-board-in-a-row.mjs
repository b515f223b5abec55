import { InARowBoard } from 'gridplay/boards'
import { InARow } from 'gridplay/rules'
import { h } from 'vue'
import { mount } from './mount.mjs'

mount(() => {
  const game = new InARow('gomoku')
  return () => [h(InARowBoard, { game })]
})
