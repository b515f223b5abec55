// Starts the system's Firefox and WebKit.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { freePort, freshFolder } from './project.mjs'

/** Runs a program, and all that it starts, until the test `t` ends. */
async function start(t, program, args, variables) {
  const env = { ...process.env, HOME: freshFolder(), ...variables }
  const child = spawn(program, args, { detached: true, stdio: 'ignore', env })
  await once(child, 'spawn')
  t.after(() => process.kill(-child.pid, 'SIGTERM'))
}

export async function openFirefox(t, url, ...flags) {
  const profile = freshFolder()
  // Keeps Firefox from calling its makers. The page's address needs no look-up.
  writeFileSync(join(profile, 'user.js'), 'user_pref("network.dns.disabled", true);\n')
  await start(t, process.env.FIREFOX_PATH ?? 'firefox-esr', ['--headless', '--profile', profile, ...flags, url])
}

/** Resolves to the function that sends the session a WebDriver command. */
export async function openWebKit(t, url) {
  const port = await freePort()
  // Xvfb has no GPU, and painting through Mesa's software OpenGL now and then crashes WebKit, even on a plain page.
  const onTheCpu = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' }
  await start(t, 'xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], onTheCpu)
  const post = (path, body) => fetch(`http://127.0.0.1:${port}/${path}`, { method: 'POST', body: JSON.stringify(body) })
  let session
  while (!(session = await post('session', { capabilities: {} }).catch(() => null))) {
    await sleep(200, null, { signal: t.signal })
  }
  const { value } = await session.json()
  assert.ok(value.sessionId, value.message)
  async function send(path, body) {
    const response = await post(`session/${value.sessionId}/${path}`, body)
    const answer = (await response.json()).value
    assert.ok(response.ok, `${path}: ${JSON.stringify(answer)}`)
    return answer
  }
  await send('url', { url })
  return send
}
