// Serves the built page and its backend.
import express from 'express'
import { dailyApi } from './api'

const port = Number(process.env.PORT ?? 3000)

express()
  .use('/api', dailyApi('data'))
  .use(express.static('dist'))
  .listen(port, '127.0.0.1', (error) => {
    if (error) throw error
    console.log(`Play at http://127.0.0.1:${port}/`)
  })
