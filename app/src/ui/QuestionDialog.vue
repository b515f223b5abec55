<script setup lang="ts">
import AppButton from './AppButton.vue'
import AppDialog from './AppDialog.vue'
import { openQuestion } from './question'
import { ui } from './words'
</script>

<template>
  <AppDialog
    role="alertdialog"
    :model-value="openQuestion !== null"
    :title="openQuestion?.title ?? ''"
    @update:model-value="openQuestion?.answer(false)"
  >
    <p>{{ openQuestion?.consequence }}</p>
    <div class="spread">
      <!-- First, so that it takes the focus: a second Enter must not go ahead. -->
      <AppButton @click="openQuestion?.answer(false)">{{ ui.cancel }}</AppButton>
      <AppButton class="primary" @click="openQuestion?.answer(true)">{{ openQuestion?.yes }}</AppButton>
    </div>
  </AppDialog>
</template>
