import type { Move, Player } from 'gridplay/rules'
import { computed, h, type SetupContext, shallowRef, watch } from 'vue'
import { namesOf } from '../core/names'
import { type InARowSource, isSameCell } from '../vue/input/games'
import { IN_A_ROW_MOVES, landing } from '../vue/input/in-a-row-moves'
import { useInput } from '../vue/input/input'
import { cellOf } from '../vue/input/pointer'
import { type DrawnCell, flag, useFrame } from './frame'
import type { InARowLabels } from './in-a-row-labels'
import { describeChange, describeRefusal } from './in-a-row-news'
import { renderBoards, renderLines, renderRulers } from './in-a-row-parts'
import { lookOf, type Skin } from './look'
import { BOARD_PROPS, type BoardComponent, type BoardProps, useGameProp, useAdvice } from './props'

export interface InARowBoardProps extends BoardProps<InARowSource, InARowLabels> {
  /** Default: `discs` with gravity, `marks` up to 25 cells and at ultimate, `stones` for a line of five or more, and else `discs`. */
  skin?: Skin
  /** Each piece shows the number of its move. */
  numbers?: boolean
  /** A move to suggest, as from `bestMove`. It is shown until the game changes. */
  hint?: Move | null
}

function setup(props: InARowBoardProps, { emit, slots }: SetupContext) {
  const game = useGameProp<InARowSource>(props, false)
  /** Read only while there is a game. */
  const look = computed(() => lookOf(game()!, { ...props, locale: locale.value }))
  const input = useInput(game, () => IN_A_ROW_MOVES, {
    viewOnly: () => props.viewOnly,
    onMove(cell, result) {
      const current = game()!
      if (!result.ok) news.show(() => describeRefusal(result.code, cell, current, look.value), cell)
      emit('move', cell, result)
    },
  })
  const hint = useAdvice(() => props.hint, game)
  const { locale, news, render } = useFrame(props, game, input, {
    hint: () => hint.value,
    landmark: () => game()?.state.lastMove,
  })

  const names = computed(() => namesOf(input.shown.value!))
  /** Finding them reads the whole board, so a scroll or a key does not ask again. */
  const forbidden = computed(() => game()?.forbiddenMoves?.())
  /** The piece that has just been played, which alone is animated. */
  const arrival = shallowRef<Move | null>(null)
  const hovered = shallowRef<Move | null>(null)

  watch(
    [input.shown, input.state],
    ([now, state], [before, previous]) => {
      const earlier = now === before ? previous : undefined
      arrival.value = state && earlier && state.moveCount > earlier.moveCount ? state.lastMove : null
      if (!now || !state || props.quiet) return news.wipe()
      const { status, lastMove, winningCells: line } = state
      const words = () => describeChange(earlier ?? state, state, look.value)
      // An ending that draws no line has only these words to show for it, so they stay.
      if (status !== 'playing' && line.length === 0) news.show(words, lastMove, true)
      else if (!earlier || state.paused !== earlier.paused) news.wipe()
      // A swap shows in nothing else.
      else if (status === 'playing' && state.starter === earlier.starter) news.say(words)
      else news.show(words, line[line.length >> 1])
    },
    { immediate: true },
  )
  watch(input.aim, (cell) => cell && news.show(() => look.value.labels.tapAgain(look.value.moveName(cell)), cell))

  const listeners = {
    onPointerover(event: PointerEvent) {
      const cell = game()?.options.gravity && event.pointerType === 'mouse' ? cellOf(event) : null
      if (cell?.col !== hovered.value?.col) hovered.value = cell
    },
    onPointerleave: () => (hovered.value = null),
  }

  function drawer(current: InARowSource) {
    const { skin, labels: say, sideOf, sideName } = look.value
    const {
      rows,
      cols,
      cells,
      lastMove,
      winningCells,
      winner,
      turn,
      starter,
      vanishing,
      boards,
      nextPiece = turn,
    } = current.state
    const { gravity } = current.options
    const { cols: files, rows: ranks } = names.value
    const byIndex = <T extends Move, V>(list: readonly T[] | undefined, value: (cell: T, at: number) => V) =>
      new Map(list?.map((cell, at) => [cell.row * cols + cell.col, value(cell, at)]))
    const winning = byIndex(winningCells, () => true)
    const fouls = byIndex(forbidden.value, ({ reason }) => reason)
    const legal = byIndex(boards && current.legalMoves?.(), () => true)
    const numbers = byIndex(props.numbers ? current.moves?.() : [], (_, at) => at + 1)
    const [aim, pending] = [input.aim.value, input.pending.value]
    const preview = hovered.value && input.canMove.value ? landing(current, hovered.value) : null

    return (at: Move, index: number): DrawnCell => {
      const player = cells[at.row]![at.col]!
      const [isLast, isHint, foul] = [isSameCell(lastMove, at), isSameCell(hint.value, at), fouls.get(index)]
      const isGhost = !player && (isHint || [aim, pending, preview].some((cell) => isSameCell(cell, at)))
      const number = player ? numbers.get(index) : undefined
      const isVanishing = isSameCell(vanishing, at)
      const piece = {
        key: isGhost ? 'ghost' : 'piece',
        class: 'gp-piece',
        style: gravity && isLast ? { '--_fall': at.row } : undefined,
        'data-skin': skin,
        'data-side': sideOf(player || nextPiece),
        'data-ghost': flag(isGhost),
        'data-new': flag(player && isSameCell(arrival.value, at)),
        'data-number': number,
      }
      return {
        attrs: {
          'data-player': player,
          'data-last': flag(isLast),
          'data-winning': flag(winning.has(index)),
          'data-forbidden': foul,
          'data-vanishing': flag(isVanishing),
          'data-hint': flag(isHint),
          'data-aim': flag(isSameCell(aim, at)),
          'data-pending': flag(isSameCell(pending, at)),
          'aria-disabled': legal.size ? !legal.has(index) : undefined,
        },
        name: [
          player ? sideName(player) : say.empty,
          gravity ? say.column(files[at.col]!) : files[at.col]! + ranks[at.row]!,
          gravity && say.level(rows - at.row),
          number !== undefined && say.number(number),
          isLast && say.last,
          winning.has(index) && (player === winner ? say.winning : say.losing),
          isVanishing && say.vanishing,
          foul && say.forbidden(sideName(starter), say[foul]),
          isHint && say.hint,
        ],
        content: player || isGhost ? [h('i', piece)] : undefined,
      }
    }
  }

  return () => {
    const current = game()
    if (!current) return null
    const { state, options } = current
    const { skin, labels } = look.value
    const lines = current.winningLines?.() ?? []
    const attrs = {
      class: 'gp-board gp-in-a-row',
      'data-skin': skin,
      'data-gravity': flag(options.gravity),
      'data-stars': flag(options.rows >= 13 && options.cols >= 13 && (options.rows * options.cols) % 2),
    }
    const overlay = [state.boards && renderBoards(state, look.value), lines.length > 0 && renderLines(lines, state)]
    const rulers = renderRulers(names.value)
    const drawing = { labels, attrs, cell: drawer(current), overlay, rulers, listeners }
    return render(current, drawing, slots.cell)
  }
}

/**
 * Shows an in-a-row game, and plays it by mouse, touch and keyboard. It needs `gridplay/boards.css`.
 *
 * @example
 * <InARowBoard :game="game" />
 */
export const InARowBoard = {
  name: 'InARowBoard',
  props: { ...BOARD_PROPS, skin: String, numbers: Boolean, hint: Object },
  emits: ['move'],
  setup,
} as unknown as BoardComponent<InARowBoardProps, 0 | Player>
