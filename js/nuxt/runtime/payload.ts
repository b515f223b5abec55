// Writes each game in a payload as its save, and fetches the code of those games alone that a payload holds.
import { defineNuxtPlugin, definePayloadReducer, definePayloadReviver } from 'nuxt/app'
import { isReactive } from 'vue'

const CLASSES = {
  'in-a-row': () => import('./in-a-row'),
  minesweeper: () => import('./minesweeper'),
}

type GameName = keyof typeof CLASSES

export default defineNuxtPlugin(() => {
  definePayloadReducer('gridplay', (value: { gameName?: GameName; save?(): string } | null) => {
    // Nuxt unwraps a proxy itself, and then asks again.
    return typeof value?.save === 'function' && value.gameName && !isReactive(value) && [value.gameName, value.save()]
  })

  // A reviver cannot wait for an import. It gives an empty object, which inherits from the game once that is loaded.
  const underWay: Promise<unknown>[] = []
  async function arrive(heir: object, name: GameName, saved: string) {
    const { Game } = await CLASSES[name]()
    Object.setPrototypeOf(heir, Game.load(saved))
  }
  definePayloadReviver('gridplay', ([name, saved]: [GameName, string]) => {
    const heir = {}
    underWay.push(arrive(heir, name, saved))
    return heir
  })
  return { provide: { gridplayArrived: () => Promise.all(underWay.splice(0)) } }
})
