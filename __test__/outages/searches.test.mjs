import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { clientOf, HOPELESS, serve } from '../support/online.mjs'

test("one client's hopeless no-guess boards hold up nobody else's, and stop when it goes", async (t) => {
  const server = await serve(t)
  const [greedy, modest] = [await clientOf(t, server), await clientOf(t, server)]
  const rooms = await Promise.all(Array.from({ length: 10 }, () => greedy.create(HOPELESS)))
  let answered = 0
  for (const room of rooms)
    room.reveal(25, 25).then(
      () => answered++,
      () => {},
    )
  const expert = await modest.create({ game: 'minesweeper', options: { preset: 'expert', noGuess: true } })
  assert.equal((await expert.reveal(8, 15)).ok, true)
  assert.ok(answered < 3, `it waited for ${answered} of the others`)

  greedy.close()
  await setTimeout(500)
  const before = process.cpuUsage()
  await setTimeout(2000)
  const { user } = process.cpuUsage(before)
  assert.ok(user < 150_000, `the idle server used ${user} µs`)
})
