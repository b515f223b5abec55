// Starts a game from moves or a diagram, whose reader needs the game's size and rules.
import { starting } from '../../core/game'
import type { Fill } from '../../core/held-game'
import { fromValue, type InARowHandle } from '../../runtime/binding'
import { readDiagram } from '../../text/diagram'
import { playMoves } from '../../text/moves'
import { gameOptions, setUpOptions } from './arguments'
import type { InARowSettings } from './types'

function create(handle: InARowHandle, json: string): InARowSettings {
  handle.create(json)
  return fromValue(handle.options())
}

export function playing(options: unknown, moves: unknown): Fill<InARowHandle> {
  return starting(gameOptions('options', options), (handle, json) => playMoves(moves, handle, create(handle, json)))
}

export function drawing(options: unknown, diagram: unknown, setUp: unknown): Fill<InARowHandle> {
  const [checked, details] = [gameOptions('options', options), setUpOptions(setUp)]
  return starting(checked, (handle, json) => {
    const size = create(handle, json)
    handle.setUpCells(json, readDiagram(diagram, size, details[0] !== undefined), size.rows, ...details)
  })
}
