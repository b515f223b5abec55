<script setup lang="ts">
import { GameError } from 'gridplay'

defineProps<{ error: Error | null }>()
</script>

<template>
  <p v-if="error" class="card problem" role="alert">
    <template v-if="error instanceof GameError">{{ error.message }}. It is kept, and this is a new game.</template>
    <template v-else>This browser’s storage is full or blocked, so the game will not survive a reload.</template>
  </p>
</template>
