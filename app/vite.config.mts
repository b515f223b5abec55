import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'

// Nothing here is for gridplay's sake: the engine needs no plugin, header or flag.
export default defineConfig({
  base: './',
  plugins: [vue()],
})
