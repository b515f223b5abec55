import { Minesweeper, persistGames } from 'gridplay'
import { defineStore } from 'pinia'
import type { Listing } from '../server/api'
import { fetchToday, sendResult } from './backend'

/** Only the first try may be sent, and only once. */
type Attempt = 'first' | 'sent' | 'practice'

const DAY_MS = 86_400_000

export const useDaily = defineStore('daily', {
  state: () => ({
    day: null as Listing | null,
    game: null as Minesweeper | null,
    name: '',
    attempt: 'first' as Attempt,
    /** Today, while the player is still at yesterday's board. */
    waiting: null as Listing | null,
  }),

  actions: {
    /** Fetches the best times, and on a new day its board. Yesterday's game stays while it can still be sent. */
    async refresh() {
      const today = await fetchToday()
      const isOfYesterday = this.day && Date.parse(today.date) - Date.parse(this.day.date) === DAY_MS
      const status = this.game?.state.status
      if (isOfYesterday && this.attempt === 'first' && (status === 'playing' || status === 'won')) this.waiting = today
      else this.show(today)
    },

    show(day: Listing) {
      const isNew = day.options.seed !== this.day?.options.seed
      this.day = day
      this.waiting = null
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

  persist: { ...persistGames(Minesweeper), key: 'gridplay-daily' },
})
