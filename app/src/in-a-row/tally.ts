import { InARow, type InARowState, type Player, type Score } from 'gridplay'
import { computed, onMounted, watch, type Ref } from 'vue'
import { useKept } from '../preference'

const NO_ROUNDS = { you: 0, computer: 0, computerDraws: 0, player1: 0, player2: 0, draws: 0 }
type Column = keyof typeof NO_ROUNDS

/** Where the rounds of player 1, of player 2 and of neither are counted. */
function columnsFor(you: Player | null): [Column, Column, Column] {
  if (you === null) return ['player1', 'player2', 'draws']
  return you === 1 ? ['you', 'computer', 'computerDraws'] : ['computer', 'you', 'computerDraws']
}

/** The score by who played. The engine's goes by colour, which people swap, and knows no computer. */
export function useTally(name: string, game: Ref<InARow>, you: Ref<Player | null>) {
  // `counted` is where the last ending of the round on the board was counted.
  // An undo takes it out again, and a redo puts it back there, whoever has which side by then.
  // `isMixed` says that the round began elsewhere or changed hands, so that it is no match against the computer.
  const tally = useKept(name, { ...NO_ROUNDS, counted: null as Column | null, isMixed: false, isKept: false })
  const columns = computed(() => columnsFor(you.value))
  const columnOf = ({ winner }: InARowState) => columns.value[winner ? winner - 1 : 2] ?? null
  const isOver = () => game.value.state.status !== 'playing'

  function set({ wins, draws }: Score) {
    const [first, second, neither] = columns.value
    Object.assign(tally.value, { [first]: wins[0], [second]: wins[1], [neither]: draws })
  }

  function add(points: number) {
    const { counted } = tally.value
    if (counted) tally.value[counted] += points
  }

  // A game stored before there was a tally brings its score along.
  onMounted(() => {
    if (tally.value.isKept) return
    set(InARow.totalScore(game.value.state))
    Object.assign(tally.value, { counted: isOver() ? columnOf(game.value.state) : null, isKept: true })
  })

  watch([game, isOver], ([now, hasEnded], [before]) => now === before && add(hasEnded ? 1 : -1), { flush: 'sync' })

  // The first piece may be the computer's, played before the player has chosen a side.
  const isBegun = () => game.value.state.cells.flat().filter(Boolean).length > 1 || game.value.history().length > 1
  watch(you, () => (tally.value.isMixed ||= isBegun()), { flush: 'sync' })
  watch(isBegun, (hasBegun) => (tally.value.isMixed &&= hasBegun))

  /** A new step has ended the round, so its point is for whoever plays now. The watcher above took it for a redo. */
  function onEnd(state: InARowState) {
    add(-1)
    tally.value.counted = you.value && tally.value.isMixed ? null : columnOf(state)
    add(1)
  }

  const score = computed<Score>(() => {
    const [first, second, neither] = columns.value
    return { wins: [tally.value[first], tally.value[second]], draws: tally.value[neither] }
  })

  const isYourWin = computed(() => tally.value.counted === 'you')

  /** Another round is on the board. What the last one scored stands, and one that comes finished scores nothing. */
  const closeRound = () => void Object.assign(tally.value, { counted: null, isMixed: isBegun() })

  function reset() {
    set({ wins: [0, 0], draws: 0 })
    if (columns.value.some((column) => column === tally.value.counted)) tally.value.counted = null
  }

  return { score, isYourWin, onEnd, closeRound, reset }
}
