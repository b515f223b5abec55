import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { InARow, Minesweeper } from 'gridplay'
import { agree, FAST, pair, playOut, refused, serve, TIC_TAC_TOE, TOP_ROW_WIN, until } from '../support/online.mjs'
import { needsRedis, redisFor } from '../support/redis.mjs'

for (const isShared of [false, true]) {
  describe(`the recording of a game (Redis: ${isShared})`, { ...(isShared && needsRedis), concurrency: true }, () => {
    async function players(t, game) {
      const [ended, redisUrl] = [[], isShared ? (await redisFor(t)).url : undefined]
      const start = () => serve(t, { redisUrl, limits: FAST, onGameEnd: (result) => ended.push(result) })
      const first = await start()
      const rooms = await pair(t, game, first, isShared ? await start() : first)
      return [...rooms, async () => (await until(() => ended.length > 0), ended.shift())]
    }

    test('has the times at which the server heard the moves, refused ones too, and is new each round', async (t) => {
      const [one, two, result] = await players(t, TIC_TAC_TOE)
      for (let round = 0; round < 2; round++) {
        await setTimeout(300)
        const began = performance.now()
        await playOut([one, two], TOP_ROW_WIN.slice(0, 2))
        assert.deepEqual(await [one, two][round].play(0, 0), refused('OCCUPIED'))
        await setTimeout(300)
        await playOut([one, two], TOP_ROW_WIN.slice(2))
        const tookMs = performance.now() - began
        assert.deepEqual(await one.play(2, 2), refused('GAME_OVER'))

        const { recording, options } = await result()
        const { ok, status, clicks, timeMs } = InARow.verify(recording, options)
        assert.deepEqual([ok, status, clicks], [true, 'won', 6])
        assert.ok(timeMs > 200 && timeMs < tookMs + 100, `${timeMs} of ${tookMs} ms`)
        for (const room of [one, two]) assert.deepEqual(InARow.load(await room.finishedGame()).recording(), recording)
        await one.rematch()
        await two.rematch()
        await agree(two, one)
      }
    })

    test('ends when the flag falls', async (t) => {
      const [one, two, result] = await players(t, { ...TIC_TAC_TOE, clock: { baseMs: 500 } })
      await playOut([one, two], TOP_ROW_WIN.slice(0, 2))
      const replay = InARow.replay((await result()).recording)
      replay.seek(replay.length)
      assert.deepEqual([replay.state.endReason, replay.ms >= 500], ['timeout', true])
    })

    for (const rules of [{}, { noGuess: true }, { noGuess: true, start: { row: 8, col: 15 } }]) {
      test(`of Minesweeper replays to its end, and is verified (${JSON.stringify(rules)})`, async (t) => {
        const [one, two, result] = await players(t, { game: 'minesweeper', options: { preset: 'expert', ...rules } })
        for (let round = 0; round < 2; round++) {
          await two.setMark(0, 0, 'question')
          await one.reveal(8, 15)
          await setTimeout(300)
          let clicks = 2
          for (let cell = 0; two.state.status !== 'lost'; cell++, clicks++) await two.reveal(cell >> 4, cell % 16)
          const { recording, options, state } = await result()
          const { ok, status } = Minesweeper.verify(recording, options)
          assert.deepEqual([ok, status, 'seed' in one.options], [true, 'lost', false])
          const replay = Minesweeper.replay(recording)
          replay.seek(replay.length)
          assert.deepEqual([replay.state.cells, replay.length, replay.ms > 200], [state.cells, clicks, true])
          await one.rematch()
          await two.rematch()
        }
      })
    }
  })
}
