// A page with both games and their solvers, and nothing else.
import * as gridplay from 'gridplay'
import { play } from './play.mjs'

play(gridplay).then((result) => {
  document.body.appendChild(document.createElement('output')).textContent = JSON.stringify(result)
})
