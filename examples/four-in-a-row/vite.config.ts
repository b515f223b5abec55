import vue from '@vitejs/plugin-vue2'
import { defineConfig } from 'vite'

export default defineConfig({ base: './', plugins: [vue()] })
