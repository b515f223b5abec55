import * as gridplay from 'gridplay'
import { searchThroughOutage, show } from '../play.mjs'

show(searchThroughOutage(gridplay))
