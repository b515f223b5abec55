<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { onUnmounted, useTemplateRef } from 'vue'
import AppButton from './AppButton.vue'
import { useInnerScreen, useOuterScreen } from './inner-screen'
import { useKeptFocus } from './kept-focus'
import { useKeptScroll } from './kept-scroll'
import { useShortcuts, type Tool } from './tools'
import { ui } from './words'

const { title, tools, isPaused, onBack } = defineProps<{
  title: string
  rule: string
  /** The latest news of the game, which screen readers announce. */
  status: string
  /** Keep their number and order while a game lasts, so that none moves under a finger. */
  tools: readonly Tool[]
  isPaused?: boolean
  /** For a screen that lies over a game: what the browser's Back does. */
  onBack?: () => unknown
}>()
defineSlots<{
  scores(): unknown
  default(): unknown
  /** Buttons that come and go with the status. Nothing else ever takes their place. */
  answers?(): unknown
  /** Lies over the top of the board. */
  warning?(): unknown
  panel?(): unknown
}>()

useTitle(() => `${title} · gridplay`, { restoreOnUnmount: false })
useShortcuts(() => (isPaused ? [] : tools))

useKeptFocus(useTemplateRef('main'))
if (onBack) {
  useInnerScreen(onBack)
} else {
  useOuterScreen()
  useKeptScroll(useTemplateRef('stage'))
}
// A screen that is opened from the foot of the last one starts at its top.
onUnmounted(() => scrollTo(0, 0))
</script>

<template>
  <main ref="main">
    <section class="table" :aria-label="ui.game">
      <div class="top"><slot name="scores" /></div>
      <div ref="stage" class="stage">
        <slot />
        <p v-if="$slots.warning" class="warning"><slot name="warning" /></p>
      </div>
      <div class="news">
        <p role="status">{{ isPaused ? ui.paused : status }}</p>
        <slot name="answers" />
      </div>
      <div class="tools">
        <AppButton
          v-for="(tool, place) in tools"
          :key="place"
          :class="{ primary: tool.isPrimary }"
          :icon="tool.icon"
          :is-off="tool.isOff || isPaused"
          :aria-pressed="tool.isPressed"
          :data-single="tool.isSingle"
          :data-exit="tool.isExit"
          @click="tool.run()"
        >
          {{ tool.label }}
        </AppButton>
      </div>
    </section>
    <aside>
      <div class="title">
        <h1>{{ title }}</h1>
        <p class="note">{{ rule }}</p>
      </div>
      <slot name="panel" />
    </aside>
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 21rem;
  gap: 1.25rem;
  align-items: start;
}

/* All but the board has a fixed height, and --board-height is what that leaves of the screen. */
.table {
  --board-height: max(100svh - 18rem - var(--banner), 14rem);
  position: sticky;
  top: 1rem;
  display: grid;
  grid-template: 2.9rem 1fr 2.9rem auto / minmax(0, 1fr);
  gap: 0.6rem;
  min-height: min(100svh - 8rem - var(--banner), 58rem);
  padding: 1rem;
  border-radius: 1.5rem;
  background: radial-gradient(var(--line) 1px, transparent 1.5px) center / 22px 22px var(--table);
}

.top,
.news,
.tools {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  justify-content: center;
}

.stage {
  --gp-max-height: var(--board-height);
  --gp-shadow: var(--shadow);
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
}

.warning {
  position: absolute;
  top: -0.3rem;
  justify-self: center;
  padding: 0.15rem 0.7rem;
  border-radius: 1rem;
  background: var(--danger);
  color: var(--paper);
  font-size: 0.8125rem;
  font-weight: 700;
  pointer-events: none;
}

.news p {
  font-weight: 600;
  line-height: 1.25;
  text-align: center;
  text-wrap: balance;
}

.tools .button {
  flex: 0 1 8.5rem;
  padding: 0 0.25rem;
}

aside {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.7rem;
}

.title {
  padding: 0.25rem 0.25rem 0.1rem;
}

h1 {
  font-size: 2.1rem;
  letter-spacing: -0.02em;
}

@media (width < 56rem) or (height < 32rem) {
  main {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }

  .table {
    --board-height: max(100svh - 14.6rem - var(--banner), 12rem);
    position: static;
    grid-template-rows: 2.9rem 1fr 3.2rem auto;
    gap: 0.4rem;
    min-height: 0;
    padding: 0.4rem 0;
    border-radius: 1.1rem;
  }

  .top,
  .news,
  .tools {
    gap: 0.3rem;
    padding: 0 0.35rem;
  }

  .news p {
    font-size: 0.85rem;
  }

  .tools .button {
    flex: 1;
    flex-direction: column;
    gap: 0.1rem;
    height: 3rem;
    padding: 0;
    font-size: 0.75rem;
    line-height: 1;
    white-space: normal;
  }

  .tools :deep(svg) {
    font-size: 1rem;
  }

  aside {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    align-items: start;
    padding: 0 0.25rem;
  }

  .title {
    order: 1;
  }

  h1 {
    font-size: 1.5rem;
  }
}

@media (height < 32rem) and (orientation: landscape) {
  .table {
    --board-height: calc(100svh - 1rem);
    grid-template:
      '. .' calc(2.5rem + var(--banner)) '. top' 2.9rem '. news' minmax(0, 1fr) '. tools' auto / minmax(0, 1fr)
      18rem;
    height: calc(100svh - 0.5rem);
    padding: 0.25rem 0 0.25rem 0.25rem;
  }

  .stage {
    grid-area: 1 / 1 / -1 / 2;
  }

  .top {
    grid-area: top;
  }

  .news {
    flex-wrap: wrap;
    grid-area: news;
    align-content: center;
  }

  .news p {
    width: 100%;
  }

  .tools {
    grid-area: tools;
    padding-bottom: 0.25rem;
  }
}
</style>
