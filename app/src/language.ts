import { computed, type ComputedRef } from 'vue'
import { usePreference } from './preference'

const LANGUAGES = ['en', 'zh-Hans'] as const
type Language = (typeof LANGUAGES)[number]

const browserLanguage = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? 'en'

/** The browser's, until the player chooses. */
export const language = usePreference('language', LANGUAGES, /^zh/i.test(browserLanguage) ? 'zh-Hans' : 'en')

/** A part of the app's text, in the player's language. A phrase that one language lacks fails the type check. */
export function translated<Words>(words: Record<Language, Words>): ComputedRef<Words> {
  return computed(() => words[language.value])
}
