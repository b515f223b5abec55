<script setup lang="ts">
import { GameError } from 'gridplay'
import { ui } from './words'

defineProps<{ error: Error | null }>()
</script>

<template>
  <p v-if="error" class="card problem" role="alert">
    {{ error instanceof GameError ? ui.unreadableSave : ui.storageBlocked }}
  </p>
</template>
