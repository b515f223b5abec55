import { connect } from 'gridplay/client'
import { createServer } from 'gridplay/server'

const server = await createServer({ host: '127.0.0.1', port: 0 })
const client = await connect(`http://127.0.0.1:${server.port}`)
// The server lays no-guess mines in a worker thread, which has a file of its own in the package.
const room = await client.create({ game: 'minesweeper', options: { preset: 'expert', noGuess: true } })
await room.reveal(3, 3)
console.log(room.state.status)
client.close()
await server.close()
