<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, useId, useTemplateRef, watchEffect } from 'vue'
import { language } from './language'
import { MAIN_PAGES, PAGES, type Page, VARIANTS } from './pages'
import { usePreference } from './preference'
import AppIcon from './ui/AppIcon.vue'
import { ui } from './ui/words'

const { current } = defineProps<{ current: Page | undefined }>()

const isMenu = useMediaQuery('(width < 78rem) or (height < 32rem)')
const menuId = useId()
const menu = useTemplateRef('menu')

const isInMenu = computed(() => isMenu.value || VARIANTS.some((page) => page === current))
const theme = usePreference('theme', ['system', 'light', 'dark'], 'system')
watchEffect(() => {
  document.documentElement.dataset.theme = theme.value
  document.documentElement.lang = language.value
})

const linkOf = (page: Page) => ({
  href: `#/${page.id}`,
  'aria-current': page === current ? ('page' as const) : undefined,
})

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
    <a class="brand" href="#/" aria-label="gridplay">
      <img src="./logo.svg" alt="" width="28" height="28" /><span>gridplay</span>
    </a>
    <nav v-if="!isMenu" :aria-label="ui.allGames">
      <a v-for="page in MAIN_PAGES" :key="page.id" class="tab" v-bind="linkOf(page)"
        ><AppIcon :name="page.icon" />{{ ui.games[page.id].title }}</a
      >
    </nav>
    <button class="tab" :class="{ opener: isInMenu }" :popovertarget="menuId">
      {{ current && isInMenu ? ui.games[current.id].title : isMenu ? ui.allGames : ui.variants }}<AppIcon name="menu" />
    </button>
    <nav
      :id="menuId"
      ref="menu"
      popover="auto"
      :aria-label="isMenu ? ui.allGames : ui.variants"
      @click="menu?.hidePopover()"
    >
      <a v-for="page in isMenu ? PAGES : VARIANTS" :key="page.id" class="tab" v-bind="linkOf(page)"
        ><AppIcon :name="page.icon" />{{ ui.games[page.id].title }}</a
      >
    </nav>
    <button v-if="language === 'en'" class="tab" lang="zh-Hans" @click="language = 'zh-Hans'">中文</button>
    <button v-else class="tab" lang="en" @click="language = 'en'">EN</button>
    <button class="tab" :aria-label="ui.switchTheme" :title="ui.switchTheme" @click="switchTheme">
      <AppIcon name="theme" />
    </button>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  container-type: inline-size;
}

.brand {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  padding: 0.3rem 0.4rem;
  color: inherit;
  font: 700 1.6rem/1 var(--serif);
  letter-spacing: -0.02em;
  text-decoration: none;
}

nav:not([popover]) {
  display: flex;
  margin-left: auto;
}

header > nav + .tab[popovertarget] {
  margin: 0 auto 0 0;
}

/* Eight tabs leave no room for their icons. */
@container (width < 84rem) {
  nav:not([popover]) svg {
    display: none;
  }
}

nav:popover-open {
  inset: 3.2rem 0 auto;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
  width: min(100% - 1rem, 24rem);
  padding: 0.5rem;
  border: 1px solid var(--line);
  border-radius: 1.25rem;
  background: var(--card);
  box-shadow: var(--shadow);
}

nav::backdrop {
  background: #0b131555;
}

.tab {
  display: flex;
  gap: 0.45rem;
  align-items: center;
  height: 2.6rem;
  padding: 0 0.7rem;
  border: 0;
  border-radius: 2rem;
  background: none;
  color: var(--muted);
  font-weight: 600;
  text-decoration: none;
  white-space: nowrap;
  cursor: pointer;
}

@media (hover: hover) {
  .tab:hover {
    background: var(--table);
    color: var(--ink);
  }
}

.tab.opener,
.tab[aria-current] {
  padding: 0 0.85rem;
  background: var(--ink);
  color: var(--paper);
}

.tab.opener {
  height: 2.3rem;
  margin: auto;
}

@container (width < 28rem) {
  .brand span {
    display: none;
  }
}

/* A phone on its side gives its whole height to the board. */
@media (height < 32rem) and (orientation: landscape) {
  header {
    position: absolute;
    top: 0.35rem;
    right: 0.35rem;
    z-index: 1;
    width: 18rem;
  }

  .tab:not(nav *) {
    padding: 0 0.5rem;
  }
}
</style>
