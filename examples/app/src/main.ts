import { createApp } from 'vue'
import './theme.css'
import './controls.css'
import App from './App.vue'

createApp(App).mount('#app')
