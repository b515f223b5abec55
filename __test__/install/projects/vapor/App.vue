<script setup vapor>
import { ref } from 'vue'
import Board from './Board.vue'

const isShown = ref(true)
</script>

<template>
  <KeepAlive><Board v-if="isShown" /></KeepAlive>
  <a @click="isShown = !isShown">Switch</a>
</template>
