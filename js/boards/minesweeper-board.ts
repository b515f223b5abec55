import type { Hint, Probabilities } from 'gridplay'
import type { Cell, MinesweeperState, Move } from 'gridplay/rules'
import { computed, type SetupContext, watch } from 'vue'
import { type BoardResult, isSameCell, type MinesweeperSource } from '../vue/input/games'
import { useInput } from '../vue/input/input'
import { useMinesweeperMoves } from '../vue/input/minesweeper-moves'
import { withOtherGestures } from '../vue/input/other-gestures'
import { type DrawnCell, flag, isLarge, useFrame } from './frame'
import { percent } from './labels'
import { type MinesweeperLabels, minesweeperLabels } from './minesweeper-labels'
import { describeChange, describeRefusal, nameOf } from './minesweeper-news'
import { BOARD_PROPS, type BoardComponent, type BoardProps, useGameProp, useAdvice } from './props'

export interface MinesweeperBoardProps extends BoardProps<MinesweeperSource, MinesweeperLabels> {
  /** A click or a tap flags, and only a long press opens. */
  flagMode?: boolean
  /** A flag becomes a question mark before it goes. */
  questionMarks?: boolean
  /** From `game.hint()`. It is shown with its reasons, until the game changes. */
  hint?: Hint | null
  /** From `game.probabilities()`, or its `values`. They are shown until the game changes. */
  odds?: Probabilities | ArrayLike<number> | null
}

/** The kinds of reasoning that are about one number. */
const HAS_KEY = ['satisfied', 'crowded', 'overlap', 'chain']

/** On a large board, in place of the style sheet's pictures. */
const SIGNS: { [Kind in Cell['kind']]?: string } = { flagged: '⚑', 'wrong-flag': '×', mine: '●', exploded: '●' }

/** What a hint rests on, by flat index. */
function reasonsOf(hint: Hint | null, cols: number): Map<number, string> {
  const parts = new Map<number, string>()
  if (!hint?.reason) return parts
  const { kind, numbers, mines } = hint.reason
  for (const index of hint.mines) parts.set(index, 'other-mine')
  for (const index of mines) parts.set(index, 'mine')
  numbers.forEach(({ row, col }, at) => parts.set(row * cols + col, !at && HAS_KEY.includes(kind) ? 'key' : 'number'))
  return parts
}

function setup(props: MinesweeperBoardProps, { emit, slots }: SetupContext) {
  const game = useGameProp<MinesweeperSource>(props, true)
  const options = {
    flagMode: () => props.flagMode,
    questionMarks: () => props.questionMarks,
    viewOnly: () => props.viewOnly,
    onMove(cell: Move, result: BoardResult) {
      const { state } = game()!
      if (!result.ok) news.show(() => describeRefusal(result.code, cell, state, labels.value), cell)
      emit('move', cell, result)
    },
  }
  const moves = useMinesweeperMoves(game, options)
  const input = useInput(game, () => moves, options)
  input.listeners = withOtherGestures(input, options)
  const hint = useAdvice(() => props.hint, game)
  const odds = useAdvice(() => props.odds, game)
  const { locale, news, render } = useFrame(props, game, input, {
    hint: () => hint.value,
    landmark: () => game()?.state.startCell,
  })
  const labels = computed(() => ({ ...minesweeperLabels(locale.value), ...props.labels }))

  watch([input.shown, input.state], ([now, state], [before, earlier]) => {
    if (props.quiet || now !== before || !state || !earlier) return news.wipe()
    const words = describeChange(earlier, state)
    if (state.status === 'won' || state.status === 'lost')
      news.show(() => words(labels.value), input.keyboard.cursor.value)
    else news.say(() => words(labels.value))
  })
  watch(input.pending, (cell) => cell && news.show(() => labels.value.laying, cell, true))

  function drawer(state: MinesweeperState): (at: Move, index: number) => DrawnCell {
    const { cells, cols, status, startCell } = state
    const signs = isLarge(state) ? SIGNS : {}
    const [say, hinted, pending] = [labels.value, hint.value, input.pending.value]
    const reasons = reasonsOf(hinted, cols)
    const chances = odds.value && ('exact' in odds.value ? odds.value.values : odds.value)
    const start = status === 'ready' ? startCell : null
    return (at, index) => {
      const cell = cells[at.row]![at.col]!
      const chance = status !== 'won' && status !== 'lost' && cell.kind !== 'open' ? chances?.[index] : undefined
      const risk = chance === undefined ? undefined : percent(chance)
      const [isStart, isHint] = [isSameCell(start, at), isSameCell(hinted, at)]
      const sign = cell.kind === 'hidden' ? (risk ?? (cell.questioned && '?')) : cell.adjacent || signs[cell.kind]
      return {
        attrs: {
          'data-kind': cell.kind,
          'data-adjacent': cell.kind === 'open' ? cell.adjacent : undefined,
          'data-questioned': flag(cell.questioned),
          'data-start': flag(isStart),
          'data-hint': isHint ? hinted!.action : undefined,
          'data-reason': reasons.get(index),
          'data-odds': risk,
          'data-pending': flag(isSameCell(pending, at)),
          // The step of the heat map: only a certainty has the first or the last.
          'data-heat': risk && (risk === 100 ? 6 : Math.min(5, Math.ceil(risk / 15))),
        },
        name: [
          nameOf(cell, say),
          risk !== undefined && say.risk(risk),
          say.place(at),
          isStart && say.start,
          isHint && say.hint,
        ],
        content: sign?.toString(),
      }
    }
  }

  return () => {
    const current = game()
    if (!current) return null
    const drawing = { labels: labels.value, attrs: { 'data-skin': 'mines' }, cell: drawer(current.state) }
    return render(current, drawing, slots.cell)
  }
}

/**
 * Shows a game of Minesweeper, and plays it by mouse, touch and keyboard. It needs `gridplay/boards.css`.
 *
 * @example
 * <MinesweeperBoard :game="game" />
 */
export const MinesweeperBoard = {
  name: 'MinesweeperBoard',
  props: { ...BOARD_PROPS, flagMode: Boolean, questionMarks: Boolean, hint: Object, odds: [Object, Array] },
  emits: ['move'],
  setup,
} as unknown as BoardComponent<MinesweeperBoardProps, Cell>
