import 'gridplay/boards.css'
import { createPinia } from 'pinia'
import persistedState from 'pinia-plugin-persistedstate'
import { createApp } from 'vue'
import App from './App.vue'

createApp(App).use(createPinia().use(persistedState)).mount('#app')
