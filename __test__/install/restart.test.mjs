import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { test } from 'node:test'
import { clientOf, TIC_TAC_TOE, until } from '../support/online.mjs'
import { freePort, kill, printed } from '../support/redis.mjs'
import { NODE_VERSIONS, nodeExecutable, Project } from './project.mjs'

test('gridplay-server, with no flag and no compiler, keeps a game through kill -9 and a change of Node', async (t) => {
  const [project, port] = [await Project.create('online'), await freePort()]
  const command = 'node_modules/.bin/gridplay-server'
  project.env.PORT = String(port)
  await assert.rejects(project.node([command]), /npm install classic-level/)
  await project.install('--ignore-scripts', 'classic-level@3.0.0')

  let room
  for (const [index, major] of Object.keys(NODE_VERSIONS).entries()) {
    const child = spawn(await nodeExecutable(major), [command], { cwd: project.path('.'), env: project.env })
    t.after(() => kill(child))
    await printed(child, /with rooms in \S+\.gridplay\n/)
    const game = { ...TIC_TAC_TOE, options: 'gomoku', computer: { level: 1 } }
    room ??= await (await clientOf(t, { url: `http://127.0.0.1:${port}` })).create(game)
    await until(() => room.connected && room.state.moveCount === 2 * index)
    const [{ row, col }] = room.legalMoves()
    assert.equal((await room.play(row, col)).ok, true)
    await kill(child)
    await until(() => !room.connected)
  }
})
