<script setup lang="ts">
import type { Player } from 'gridplay'
import type { Look } from 'gridplay/boards'

defineProps<{ player: Player; look: Look }>()
</script>

<template>
  <i class="gp-piece" :data-skin="look.skin" :data-side="look.sideOf(player)" />
</template>
