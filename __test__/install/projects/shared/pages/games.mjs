// Both games and their solvers, and nothing else.
import * as gridplay from 'gridplay'
import { play, show } from '../play.mjs'

show(play(gridplay))
