// Properties that only gridplay's own modules of one build read. A user's minifier cannot know that, so the build
// shortens them. None may be stored, sent, written in quotes, or read from another entry's build.
const NAMES = `
  unannounced tellListeners proxies stepped callRecorded outdate stale settled stepKinds palette spareHandles newHandle
  compiled compiling playAsPerson
  keyboard isPlayable landmark overlay rulers viewport drawn words serial advice scheme press shown isTouch isSpent
  accepts adopt displaced forget isOvertaken isHeld isIdle isLive mustWait
`
  .trim()
  .split(/\s+/)

const LETTERS = 'etnrisoalcudfhpmgvbkwjqzETNRISOALCUDFHPMGVBKWJQZ'

/** For esbuild. */
export const SHORTENING = {
  mangleProps: new RegExp(`^(${NAMES.join('|')})$`),
  mangleCache: Object.fromEntries(NAMES.map((name, index) => [name, LETTERS[index]!])),
}
