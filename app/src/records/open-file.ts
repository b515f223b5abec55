// The file that the game on the board came from. A game's save holds none of it, so it is kept beside that.
import { StorageSerializers } from '@vueuse/core'
import { InARow } from 'gridplay'
import { readRecord, recordOf, writeRecord } from 'gridplay/records'
import { computed, shallowRef } from 'vue'
import { useKept } from '../preference'
import { checkDrawable } from '../ui/limits'
import type { Question } from '../ui/question'
import { toPlayOn } from './file-rules'
import { isAnnotated, type Place, placeOf, stepsOf } from './place'
import { words } from './words'

export interface OpenFile {
  /** What was pasted, or a character for each byte of what was picked. */
  data: string
  isBytes: boolean
  /** Which of its games is on the board. */
  index: number
  /** The saves of those that were on the board before. */
  played?: Record<number, string>
}

export async function toOpenFile(source: string | File): Promise<OpenFile> {
  if (typeof source === 'string') return { data: source, isBytes: false, index: 0 }
  const bytes = new Uint8Array(await source.arrayBuffer())
  return { data: Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''), isBytes: true, index: 0 }
}

export function gamesIn({ data, isBytes }: Pick<OpenFile, 'data' | 'isBytes'>): InARow[] {
  const games = readRecord(isBytes ? Uint8Array.from(data, (byte) => byte.charCodeAt(0)) : data)
  for (const { options } of games) checkDrawable(options)
  return games
}

/** A file's game with the steps of the one on the board, so that it is written with both. */
function following(original: InARow, played: InARow): InARow {
  const [game, steps] = [original.clone(), stepsOf(played)]
  const known = game.history()
  const fork = steps.findIndex((step, at) => JSON.stringify(step) !== JSON.stringify(known[at]))
  game.goTo(fork < 0 ? steps.length : fork)
  for (const { kind, row = 0, col = 0 } of fork < 0 ? [] : steps.slice(fork)) {
    if (kind === 'pass') game.pass()
    else if (kind === 'play') game.play(row, col)
  }
  return game
}

export function useOpenFile(name: string) {
  const storageError = shallowRef<Error | null>(null)
  const asJson = { serializer: StorageSerializers.object, shallow: true }
  const onError = (error: unknown) => (storageError.value = error as Error)
  const file = useKept<OpenFile | null>(name, null, { ...asJson, onError, dropsStale: true })
  /** Where the player is while stepping through the file, or `null`. */
  const place = useKept<Place | null>(`${name}-place`, null, { ...asJson, store: 'sessionStorage' })

  // Apart from the rest, so that a turn to another game does not read the file again.
  const [data, isBytes] = [computed(() => file.value?.data), computed(() => !!file.value?.isBytes)]
  const games = computed(() => {
    try {
      return data.value ? gamesIn({ data: data.value, isBytes: isBytes.value }) : []
    } catch {
      return []
    }
  })
  const original = computed(() => games.value[file.value?.index ?? 0])
  const record = computed(() => (original.value ? recordOf(original.value) : null))

  function leftAt(index: number): InARow | undefined {
    const saved = file.value?.played?.[index]
    return saved ? InARow.load(saved) : undefined
  }

  /** SGF gets every game of the file, and PSQ the one on the board. */
  function write(onBoard: InARow, format: 'sgf' | 'psq'): string {
    if (!original.value) return writeRecord(onBoard, format)
    if (format === 'psq') return writeRecord(following(original.value, onBoard), format)
    const texts = games.value.map((game, index) => {
      const played = game === original.value ? onBoard : leftAt(index)
      return writeRecord(played ? following(game, played) : game, format)
    })
    return texts.join('')
  }

  const holds = (played: InARow) => !!record.value && !!placeOf(record.value.root, played.history())

  /** Another game of the file, as it was left, and the file with the one on the board put by. */
  function turnedTo(index: number, onBoard: InARow): [InARow, OpenFile] {
    const now = file.value!
    const played = { ...now.played, [now.index]: onBoard.save() }
    return [leftAt(index) ?? toPlayOn(games.value[index]!), { ...now, index, played }]
  }

  /** What to ask before the game on the board gives way to one of the `next` file: `null` if the file loses nothing. */
  function questionBefore(played: InARow, next: OpenFile | null): Question | null {
    if (!record.value) return null
    if (next !== file.value && (games.value.length > 1 || isAnnotated(record.value))) return words.value.closeFile
    return next === file.value && !holds(played) ? words.value.dropMoves : null
  }

  function keep(next: OpenFile | null) {
    ;[storageError.value, place.value] = [null, null]
    file.value = next
  }

  return { file, games, original, record, place, storageError, write, turnedTo, questionBefore, keep }
}
