// Properties that only gridplay's own modules of one build read. A user's minifier cannot know that, so the build
// shortens them. None may be stored, sent, written in quotes, or read from another entry's build.
const NAMES = `
  unannounced tellListeners proxies stepped callRecorded outdate stale settled stepKinds palette spareHandles newHandle
  compiled compiling playAsPerson
  keyboard isPlayable landmark overlay rulers viewport drawn words serial advice scheme press shown isTouch isSpent
  accepts adopt displaced forget isOvertaken isHeld isIdle isLive mustWait restore touch hold make bar point say grid
  consider takeTurn stepsToPerson isWaiting
`
  .trim()
  .split(/\s+/)

const LETTERS = 'etnrisoalcudfhpmgvbkwjqzETNRISOALCUDFHPMGVBKWJQZxyXY_$'

if (NAMES.length > LETTERS.length) throw new Error('There are more private names than letters.')

/** Throws if declarations have one of the names as a member. */
export function checkUndeclared(declarations: string): void {
  const [, name] = new RegExp(`^ +(?:readonly |get )?(${NAMES.join('|')})\\??[:(]`, 'm').exec(declarations) ?? []
  if (name) throw new Error(`${name} is public, and cannot be in scripts/private-names.mts.`)
}

/** For esbuild. */
export const SHORTENING = {
  mangleProps: new RegExp(`^(${NAMES.join('|')})$`),
  mangleCache: Object.fromEntries(NAMES.map((name, index) => [name, LETTERS[index]!])),
}
