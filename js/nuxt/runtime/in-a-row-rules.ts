export { InARow as Game } from 'gridplay/rules'
