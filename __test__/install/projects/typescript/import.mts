import { createServer } from 'gridplay/server'

export * from './games.js'
export const port: number = (await createServer({ port: 0 })).port
