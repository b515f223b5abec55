<script setup lang="ts">
import AppIcon from './AppIcon.vue'
import type { IconName } from './icons'

/** `isOff` stands in for `disabled`, which would drop the keyboard's focus to the page. */
const { isOff } = defineProps<{ icon?: IconName; isOff?: boolean }>()
const emit = defineEmits<{ click: [] }>()

const press = (event: Event) => (isOff ? event.preventDefault() : emit('click'))
</script>

<template>
  <button type="button" class="button" :aria-disabled="isOff" @click="press">
    <AppIcon v-if="icon" :name="icon" /><slot />
  </button>
</template>
