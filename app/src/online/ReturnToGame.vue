<script setup lang="ts">
import { linkTo } from '../route'
import AppIcon from '../ui/AppIcon.vue'
import { unfinishedRoom } from './unfinished'
import { words } from './words'
</script>

<template>
  <a v-if="unfinishedRoom" class="button primary way-back" :href="linkTo('room', { id: unfinishedRoom })">
    <AppIcon name="friends" />{{ words.returnToGame }}
  </a>
</template>

<style scoped>
.way-back {
  justify-self: center;
  width: min(100%, 22rem);
  min-height: 2.3rem;
}

@media (height < 32rem) and (orientation: landscape) {
  .way-back {
    position: absolute;
    top: 3.05rem;
    right: 0.85rem;
    z-index: 1;
    width: 17rem;
  }
}
</style>
