import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { NODE_VERSIONS, nodeExecutable, Project } from './project.mjs'

const project = await Project.create('online')

for (const major of Object.keys(NODE_VERSIONS)) {
  async function check(host, expected) {
    const seen = JSON.parse(await project.node(['shared-server.mjs', host], await nodeExecutable(major)))
    assert.deepEqual(seen, { seat: 1, isRestored: true, ...expected })
  }

  describe(`on the user's HTTP server, in Node ${major}`, () => {
    test("a POST that offers an upgrade to h2c reaches the user's handler, with its body", () =>
      check('plain', { posts: ['served', 'served'], own: 'refused', other: 'refused' }))

    test('a server of ws works, attached before or after', async () => {
      for (const host of ['wsBefore', 'wsAfter']) await check(host, { posts: [], own: 'upgraded', other: 'upgraded' })
    })

    if (major === '20') return
    test("the user's shouldUpgradeCallback decides on every path but gridplay's", () =>
      check('choosy', { posts: ['served', 'served'], own: 'upgraded', other: 'refused' }))
  })
}
