<script setup lang="ts">
import { watchEffect } from 'vue'

const { title, shortcuts = {} } = defineProps<{
  title: string
  rule: string
  /** The latest news of the game, which screen readers announce. */
  status: string
  /** Actions by letter. They work while the focus is on the table, so that they never surprise. */
  shortcuts?: Record<string, () => unknown>
}>()

watchEffect(() => (document.title = `${title} · gridplay`))

function onKey(event: KeyboardEvent) {
  const key = event.key.toLowerCase()
  const isChord = event.ctrlKey || event.metaKey
  const isRedo = key === 'y' || (key === 'z' && event.shiftKey)
  const letter = !isChord ? key : isRedo ? 'r' : key === 'z' ? 'u' : ''
  const action = shortcuts[letter]
  if (!action || event.altKey) return
  event.preventDefault()
  action()
}
</script>

<template>
  <main>
    <section class="table" aria-label="Game" @keydown="onKey">
      <slot name="scores" />
      <slot />
      <p class="status" role="status">{{ status }}</p>
      <div class="tools"><slot name="tools" /></div>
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

.table {
  position: sticky;
  top: 1rem;
  display: grid;
  grid-template: auto 1fr auto auto / minmax(0, 1fr);
  gap: 0.7rem;
  place-items: center;
  min-height: min(100dvh - 8.5rem, 58rem);
  padding: 1rem;
  border-radius: 1.5rem;
  background: radial-gradient(var(--line) 1px, transparent 1.5px) center / 22px 22px var(--table);
}

.status {
  font-weight: 600;
  text-align: center;
}

.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
  justify-content: center;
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

@media (width < 56rem) {
  main {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }

  .table {
    position: static;
    min-height: 0;
    padding: 0.75rem 0.25rem;
    border-radius: 1.1rem;
  }

  .title {
    order: 1;
  }

  h1 {
    font-size: 1.5rem;
  }
}

@media (width < 34rem) {
  /* Room for two lines, so that the buttons do not move under a finger. */
  .status {
    align-content: center;
    min-height: 2.8em;
  }

  .tools {
    gap: 0.35rem;
    width: 100%;
    padding: 0 0.35rem;
  }

  .tools :deep(.button) {
    flex: 1;
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.45rem 0.2rem;
    font-size: 0.75rem;
  }

  .tools :deep(svg) {
    font-size: 1rem;
  }
}
</style>
