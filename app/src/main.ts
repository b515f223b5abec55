import { createApp } from 'vue'
import 'gridplay/boards.css'
import './theme.css'
import './controls.css'
import App from './App.vue'
import { dropStrayTaps } from './ui/stray-taps'

dropStrayTaps()
createApp(App).mount('#app')
