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
    /** Whether a first try was left until its day had closed. */
    hasLapsed: false,
  }),

  getters: {
    isListed: ({ day, game, name }) =>
      !!day?.results.some((result) => result.name === name.trim() && result.timeMs === game?.elapsed()),
  },

  actions: {
    /** Fetches the best times, and on a new day its board. Yesterday's game stays while it can still be sent. */
    async refresh() {
      const today = await fetchToday()
      const isOfYesterday = this.day && Date.parse(today.date) - Date.parse(this.day.date) === DAY_MS
      const status = this.game?.state.status
      const isUnsent = this.attempt === 'first' && (status === 'playing' || status === 'won')
      if (isOfYesterday && isUnsent) this.waiting = today
      else this.show(today, isUnsent)
    },

    show(day: Listing, isUnsent = false) {
      const isNew = day.options.seed !== this.day?.options.seed
      this.day = day
      this.waiting = null
      if (!isNew) return
      this.hasLapsed = isUnsent
      this.begin('first')
    },

    begin(attempt: Attempt) {
      this.game = new Minesweeper({ ...this.day?.options, record: true })
      this.attempt = attempt
    },

    async send() {
      if (!this.day || !this.game) return
      const { game } = this
      const listing = await sendResult(this.day.date, this.name, game.recording())
      // The player may have gone on to another game while the answer came.
      if (listing.date === this.day.date) this.day = listing
      if (this.game === game) this.attempt = 'sent'
    },
  },

  persist: { ...persistGames(Minesweeper), key: 'gridplay-daily' },
})
