const MESSAGES = { won: 'You won: every safe cell is open.', lost: 'You lost: that was a mine.' }

const board = document.querySelector('#board')
const message = document.querySelector('#message')
const sizeChoice = document.querySelector('#size')

let game

function start(seed) {
  const size = Number(sizeChoice.value)
  const mines = Number(sizeChoice.selectedOptions[0].dataset.mines)
  game = new gridplay.Minesweeper({ rows: size, cols: size, mines, seed, firstClick: 'any', flood: false })

  board.style.setProperty('--size', size)
  board.replaceChildren()
  for (let index = 0; index < size * size; index++) {
    const cell = board.appendChild(document.createElement('button'))
    cell.className = 'cell'
    cell.addEventListener('click', () => game.reveal(Math.floor(index / size), index % size))
  }
  game.subscribe(render)
  render(game.state)
}

function render({ cells, cols, status }) {
  const values = game.layout()
  cells.flat().forEach(({ kind }, index) => {
    const element = board.children[index]
    element.dataset.kind = kind
    const isShown = kind === 'open' || status === 'lost'
    if (isShown) element.textContent = values[index] === -1 ? '✹' : values[index]
    const content = isShown ? element.textContent.replace('✹', 'mine') : 'hidden'
    element.setAttribute('aria-label', `Row ${Math.floor(index / cols) + 1}, column ${(index % cols) + 1}: ${content}`)
    // `disabled` would drop the keyboard's focus.
    element.setAttribute('aria-disabled', isShown)
  })
  message.textContent = MESSAGES[status] ?? ''
}

sizeChoice.addEventListener('change', () => start())
document.querySelector('#restart').addEventListener('click', () => start())
start(new URLSearchParams(location.search).get('seed') ?? undefined)
