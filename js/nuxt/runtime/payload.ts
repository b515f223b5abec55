// Writes each game in a payload as its save, and fetches the code of those games alone that a payload holds.
import { defineNuxtPlugin, definePayloadReducer, definePayloadReviver } from 'nuxt/app'
import { isReactive } from 'vue'
import { isFull, type Live } from '../../stores/live'

const CLASSES = {
  'in-a-row': () => import('./in-a-row'),
  'in-a-row-rules': () => import('./in-a-row-rules'),
  minesweeper: () => import('./minesweeper'),
  'minesweeper-rules': () => import('./minesweeper-rules'),
}

type GameName = keyof typeof CLASSES
type Reduced = [name: GameName, saved: string]

export default defineNuxtPlugin(() => {
  definePayloadReducer('gridplay', (value: Partial<Live> | null) => {
    // Nuxt unwraps a proxy itself, and then asks again.
    if (typeof value?.save !== 'function' || !value.gameName || isReactive(value)) return false
    return [isFull(value.constructor) ? value.gameName : `${value.gameName}-rules`, value.save()]
  })

  // A reviver cannot wait for an import. It gives an empty object, which inherits from the game once that is loaded.
  const awaited = new Map<object, Reduced>()
  async function arrive([heir, [name, saved]]: [object, Reduced]) {
    const { Game } = await CLASSES[name]()
    await Game.init()
    // It is awaited until its code is here, so that a second navigation waits too, and one after a failure tries again.
    if (awaited.delete(heir)) Object.setPrototypeOf(heir, Game.load(saved))
  }
  definePayloadReviver('gridplay', (reduced: Reduced) => {
    const heir = {}
    awaited.set(heir, reduced)
    // A prefetched payload's code is fetched with it. A failure shows at the next navigation.
    arrive([heir, reduced]).catch(() => {})
    return heir
  })
  return { provide: { gridplayArrived: () => Promise.all(Array.from(awaited, arrive)) } }
})
