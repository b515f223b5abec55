<script setup lang="ts">
import AppIcon from './AppIcon.vue'
import type { IconName } from './icons'

defineProps<{ icon: IconName }>()
</script>

<template>
  <button type="button" class="button"><AppIcon :name="icon" /><slot /></button>
</template>
