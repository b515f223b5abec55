import { useMinesweeper } from 'gridplay/vue'
import { createVaporSSRApp, effectScope } from 'vue'
import App from './App.vue'

createVaporSSRApp(App).mount('#app')

// A scope that is no component's has nothing to wait for.
const { game, paused, pause } = effectScope().run(() => useMinesweeper('expert'))
game.value.reveal(0, 0)
pause()
document.title = `started: ${paused.value}`
