import * as gridplay from 'gridplay'
import { InARowBoard, MinesweeperBoard } from 'gridplay/boards'
import 'gridplay/boards.css'
import { createApp, h, nextTick, shallowRef } from 'vue'

const shown = shallowRef()
const main = document.body.appendChild(document.createElement('main'))
Object.assign(document.documentElement, { lang: 'en' })
document.title = 'Boards'
window.problems = []
addEventListener('error', ({ message }) => window.problems.push(message))

createApp(() => [
  h('h1', { style: 'font-size: 1rem' }, 'Boards'),
  shown.value && h('div', { id: 'box', key: shown.value.key, style: shown.value.style }, [shown.value.board()]),
]).mount(main)

/** Shows the game that `make`, a function as text, gives with its props, in a box with this style. */
window.show = async ([make, style]) => {
  const props = new Function(`return ${make}`)()(gridplay)
  window.game = props.game
  const board = () => h(props.game instanceof gridplay.InARow ? InARowBoard : MinesweeperBoard, props)
  shown.value = { key: Symbol(), style, board }
  await nextTick()
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))
}
