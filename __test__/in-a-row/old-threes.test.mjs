// Rounds of format version 1, in which a three counted though its straight four made a five as well.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { readRecord, writeRecord } from 'gridplay/records'

const rounds = JSON.parse(readFileSync(new URL('../fixtures/renju-threes-v1.json', import.meta.url)))

for (const [name, { options, save, recording, state, verified }] of Object.entries(rounds)) {
  test(`a round opens with its moves and its result, also when saved again (${name})`, () => {
    const savedAgain = InARow.load(InARow.load(save).save())
    assert.deepEqual(savedAgain.state, state)
    for (const stored of [recording, savedAgain.recording()]) {
      const replay = InARow.replay(stored)
      replay.seek(replay.length)
      assert.deepEqual(replay.state, state)
      const { winner, endReason } = state
      assert.deepEqual(InARow.verify(stored, options), { ...verified, winner, endReason })
    }
  })
}

/** Black is to move, and h8 is a foul by the old reading alone. */
const BEFORE = InARow.load(rounds.lostByFoul.save).moves().slice(0, -1)

function forbidsH8(game) {
  for (const { row, col } of BEFORE) game.play(row, col)
  return game.forbiddenMoves().some(({ row, col }) => game.cellName(row, col) === 'h8')
}

test('the old reading lasts as long as steps or a recording go on from it', () => {
  const { format, version, game: unrecorded } = JSON.parse(rounds.lostByFoul.save)
  for (const [save, begin, isOld] of [
    [rounds.lostByFoul.save, (game) => game.undo(17), true],
    [rounds.lostByFoul.save, (game) => game.restart(), true],
    [rounds.lostByFoul.save, (game) => game.nextRound(), false],
    [rounds.lostByFoul.save, (game) => game.reset(), false],
    [{ format, version, game: unrecorded }, (game) => game.restart(), false],
  ]) {
    const game = InARow.load(save)
    begin(game)
    assert.equal(forbidsH8(InARow.load(game.save())), isOld, String(begin))
  }
})

test('a new recording is judged by the new reading, also on the board of an old game', () => {
  const game = new InARow({ ...rounds.lostByFoul.options, record: true })
  assert.equal(forbidsH8(game), false)
  game.play(7, 7)
  assert.equal(InARow.verify(game.recording(), InARow.load(rounds.lostByFoul.save)).status, 'playing')
})

test('a search judges fouls as its round does', async () => {
  const old = InARow.load(rounds.lostByFoul.save)
  old.undo()
  const isListed = async (game) => {
    const { candidates } = await game.evaluate({ lines: Infinity, timeMs: 0 })
    return candidates.some(({ move }) => game.cellName(move.row, move.col) === 'h8')
  }
  assert.deepEqual([await isListed(old), await isListed(InARow.fromMoves(old.options, old.notation()))], [false, true])
})

test('it is written as a file only if that ends as the round did', () => {
  for (const format of ['sgf', 'psq']) {
    for (const { save } of [rounds.lostByFoul, rounds.allowed]) {
      assert.throws(() => writeRecord(InARow.load(save), format), { code: 'INVALID_BOARD', message: /older reading/ })
    }
    assert.equal(readRecord(writeRecord(InARow.load(rounds.refused.save), format))[0].state.winner, 1)
  }
})
