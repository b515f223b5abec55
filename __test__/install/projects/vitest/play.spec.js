// @vitest-environment jsdom
import { writeFileSync } from 'node:fs'
import * as gridplay from 'gridplay'
import * as rules from 'gridplay/rules'
import { expect, test } from 'vitest'
import { playRules } from './play-rules.mjs'
import { play } from './play.mjs'

test('both games play under jsdom', { timeout: 60_000 }, async () => {
  expect(navigator.userAgent).toContain('jsdom')
  writeFileSync(`node-${parseInt(process.versions.node)}.json`, JSON.stringify(await play(gridplay)))
})

test('so do those of gridplay/rules', { timeout: 60_000 }, async () => {
  writeFileSync(`rules-${parseInt(process.versions.node)}.json`, JSON.stringify(await playRules(rules)))
})

test("bytes made in jsdom's realm are accepted", () => {
  const mbf = new Uint8Array([3, 2, 0, 1, 2, 1])
  expect([...gridplay.Minesweeper.fromBoard(mbf).layout()]).toEqual([0, 1, 1, 0, 1, -1])
})
