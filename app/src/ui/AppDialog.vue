<script setup lang="ts">
import { useId, useTemplateRef, watchPostEffect } from 'vue'
import AppButton from './AppButton.vue'
import { ui } from './words'

defineProps<{ title: string; hasCloseButton?: boolean }>()
const isOpen = defineModel<boolean>({ required: true })

const dialog = useTemplateRef('dialog')
const titleId = useId()
watchPostEffect(() => (isOpen.value ? dialog.value?.showModal() : dialog.value?.close()))
</script>

<template>
  <dialog ref="dialog" :aria-labelledby="titleId" @close="isOpen = !!dialog?.open">
    <div v-if="isOpen" class="stack">
      <div class="heading">
        <h2 :id="titleId">{{ title }}</h2>
        <AppButton v-if="hasCloseButton" icon="close" :aria-label="ui.close" @click="isOpen = false" />
      </div>
      <slot />
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 28rem;
  padding: 1.25rem;
  border: 1px solid var(--line);
  border-radius: 1.25rem;
  background: var(--card);
  box-shadow: var(--shadow);
  color: inherit;
}

dialog::backdrop {
  background: #0b131599;
}

.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
</style>
