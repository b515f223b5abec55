import { useMinesweeper } from 'gridplay/vue'
import { mount } from './mount.mjs'

mount(() => {
  const { game, state } = useMinesweeper({ noGuess: true })
  game.value.reveal(4, 4)
  game.value.hint()
  return () => state.value.status
})
