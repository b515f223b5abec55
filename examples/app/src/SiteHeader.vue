<script setup lang="ts">
import { watchEffect } from 'vue'
import { IN_A_ROW, MINESWEEPER } from './pages'
import { usePreference } from './preference'
import AppIcon from './ui/AppIcon.vue'

defineProps<{ current: string | null }>()

const theme = usePreference('theme', ['system', 'light', 'dark'], 'system')
watchEffect(() => (document.documentElement.dataset.theme = theme.value))

/** Switching back to what the system shows follows the system again. */
function switchTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
  const shown = theme.value === 'system' ? system : theme.value
  const next = shown === 'dark' ? 'light' : 'dark'
  theme.value = next === system ? 'system' : next
}
</script>

<template>
  <header>
    <a class="brand" href="#/"><img src="./logo.svg" alt="" width="28" height="28" />gridplay</a>
    <nav aria-label="Games">
      <a
        v-for="{ id, title, icon } in [MINESWEEPER, ...IN_A_ROW]"
        :key="id"
        :href="`#/${id}`"
        :aria-current="id === current ? 'page' : undefined"
        :aria-label="title"
        :title="title"
      >
        <AppIcon :name="icon" /><span>{{ title }}</span>
      </a>
    </nav>
    <button class="theme" aria-label="Switch between light and dark" title="Light or dark" @click="switchTheme">
      <AppIcon name="theme" />
    </button>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0.25rem 1rem;
  align-items: center;
}

.brand {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  color: inherit;
  font: 700 1.6rem/1 var(--serif);
  letter-spacing: -0.02em;
  text-decoration: none;
}

nav {
  display: flex;
  gap: 0.15rem;
  justify-content: center;
}

nav a,
.theme {
  display: flex;
  gap: 0.45rem;
  align-items: center;
  justify-content: center;
  height: 2.6rem;
  padding: 0 0.85rem;
  border: 0;
  border-radius: 2rem;
  background: none;
  color: var(--muted);
  font-weight: 600;
  text-decoration: none;
  white-space: nowrap;
  cursor: pointer;
}

nav a:hover,
.theme:hover {
  background: var(--table);
  color: var(--ink);
}

nav a[aria-current] {
  background: var(--ink);
  color: var(--paper);
}

@media (width < 68rem) {
  nav a:not([aria-current]) span {
    display: none;
  }
}

@media (width < 42rem) {
  .theme {
    grid-area: 1 / 3;
  }

  nav {
    grid-area: 2 / 1 / 3 / 4;
    gap: 0;
  }

  nav a {
    flex: auto;
    padding: 0 0.4rem;
  }

  .brand {
    padding-left: 0.4rem;
  }
}
</style>
