import express, { type ErrorRequestHandler, type Express } from 'express'
import { Days, type Day, type Result } from './days'
import { judge, Refusal, withResult } from './results'

const DAY_MS = 86_400_000

/** What the page is told of a day. */
export interface Listing extends Omit<Day, 'results'> {
  results: Omit<Result, 'recording'>[]
}

const toListing = (day: Day): Listing => ({
  ...day,
  results: day.results.map(({ id, name, timeMs, clicks }) => ({ id, name, timeMs, clicks })),
})

const report: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, _next) => {
  if (!error.status) console.error(error)
  response.status(error.status ?? 500).json({ error: error.status ? error.message : 'The server has failed.' })
}

/** The backend, which keeps its days in `folder`. */
export function dailyApi(folder: string, now: () => number = Date.now): Express {
  const days = new Days(folder)
  const dateOf = (daysAgo: number) => new Date(now() - daysAgo * DAY_MS).toISOString().slice(0, 10)

  /** Yesterday is still open, for a game that was begun before midnight. */
  function open(date: string): Day {
    if (![dateOf(0), dateOf(1)].includes(date)) throw new Refusal(404, 'That day is not open.')
    return days.open(date)
  }

  return express()
    .get('/today', (_, response) => response.json(toListing(days.open(dateOf(0)))))
    .post('/:date/results', express.json({ limit: '50kb' }), ({ params, body }, response) => {
      const day = open(params.date)
      response.json(toListing(days.write(withResult(day, judge(day, body ?? {})))))
    })
    .get('/:date/results/:id', ({ params }, response) => {
      const result = open(params.date).results.find(({ id }) => id === params.id)
      if (!result) throw new Refusal(404, 'That result is no longer listed.')
      response.json(result.recording)
    })
    .use(report)
}
