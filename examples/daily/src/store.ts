import { createSerializer, Minesweeper } from 'gridplay'
import { defineStore } from 'pinia'
import type { Listing } from '../server/api'
import { fetchToday, sendResult } from './backend'

/** Only the first try may be sent, and only once. */
type Attempt = 'first' | 'sent' | 'practice'

export const useDaily = defineStore('daily', {
  state: () => ({
    day: null as Listing | null,
    game: null as Minesweeper | null,
    name: '',
    attempt: 'first' as Attempt,
  }),

  actions: {
    /** Fetches the best times, and on a new day its board. */
    async refresh() {
      const day = await fetchToday()
      const isNew = day.options.seed !== this.day?.options.seed
      this.day = day
      if (isNew) this.begin('first')
    },

    begin(attempt: Attempt) {
      this.game = new Minesweeper({ ...this.day?.options, record: true })
      this.attempt = attempt
    },

    async send() {
      if (!this.day || !this.game) return
      this.day = await sendResult(this.day.date, this.name, this.game.recording())
      this.attempt = 'sent'
    },
  },

  persist: { key: 'gridplay-daily', serializer: createSerializer(Minesweeper) },
})
