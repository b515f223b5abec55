<script setup lang="ts">
import type { NewRoom } from 'gridplay/client'
import { linkTo } from '../route'
import AppIcon from '../ui/AppIcon.vue'

defineProps<{ room: NewRoom }>()
</script>

<template>
  <a class="button" :href="linkTo('room', { new: JSON.stringify(room) })"><AppIcon name="friends" />Play a friend</a>
</template>
