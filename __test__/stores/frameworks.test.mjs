// The recipes of docs/stores.md for React and Svelte, on the real libraries.
import '../vue/dom.mjs'
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate as settle } from 'node:timers/promises'
import { build } from 'esbuild'
import * as gridplay from 'gridplay'
import { compile } from 'svelte/compiler'
import { recipe } from '../support/recipes.mjs'
import { root } from '../support/script.mjs'

/** Bundles a page as for a browser, runs it, and plays two moves and an undo on it. */
async function assertPlays(contents) {
  const stdin = { contents, loader: 'jsx', resolveDir: root }
  const options = { stdin, bundle: true, write: false, format: 'cjs', jsx: 'automatic', external: ['gridplay'] }
  const [{ text }] = (await build(options)).outputFiles
  const target = document.body.appendChild(document.createElement('div'))
  for (const name of ['Node', 'Text', 'Comment', 'HTMLMediaElement']) globalThis[name] = window[name]
  globalThis.navigator ??= window.navigator
  new Function('require', 'module', 'target', text)(() => gridplay, {}, target)
  const shown = []
  for (const button of [4, 0, 9]) {
    target.querySelectorAll('button')[button].click()
    await settle()
    shown.push(target.textContent.replace(/\s|Undo/g, ''))
  }
  assert.deepEqual(shown, ['····X····', 'O···X····', '····X····'])
}

test('a React component shows each move', () =>
  assertPlays(`${recipe('stores.md', 'React', 'jsx')}
    import { StrictMode } from 'react'
    import { flushSync } from 'react-dom'
    import { createRoot } from 'react-dom/client'
    flushSync(() => createRoot(target).render(<StrictMode><Board /></StrictMode>))`))

test('a Svelte component shows each move', () =>
  assertPlays(`${compile(recipe('stores.md', 'Svelte', 'svelte'), { name: 'Board' }).js.code}
    import { flushSync, mount } from 'svelte'
    mount(Board, { target })
    flushSync()`))

test('subscribe needs no this, and stays the same function', () => {
  const game = new gridplay.InARow({ preset: 'gomoku', record: true })
  const computer = new gridplay.ComputerPlayer(game, { player: 2 })
  const { subscribe } = computer
  const heard = []
  subscribe(({ thinking }) => heard.push(thinking))
  game.play(0, 0)
  computer.stop()
  const replay = gridplay.InARow.replay(game.recording())
  replay.subscribe.call(undefined, ({ moveCount }) => heard.push(moveCount))
  replay.seek(1)
  assert.deepEqual([heard, subscribe], [[true, false, 1], computer.subscribe])
})
