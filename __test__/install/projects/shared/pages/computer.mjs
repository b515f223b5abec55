import { ComputerPlayer, InARow } from 'gridplay/rules'

window.search = (preset, level) => {
  const game = new InARow(preset)
  const moved = new Promise((resolve) => game.subscribe(() => resolve(game.moves()[0])))
  void new ComputerPlayer(game, { player: 1, level })
  return moved
}
document.title = 'ready'
