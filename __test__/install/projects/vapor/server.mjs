import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import App from './App.vue'

const html = await renderToString(createSSRApp(App))
console.log(`<!doctype html><div id="app">${html}</div><script src="page.js"></script>`)
