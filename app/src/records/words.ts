import { translated } from '../language'
import { countOf } from '../ui/figures'

const en = {
  files: {
    button: 'Game file',
    title: 'Open a game',
    format: 'Paste an SGF or PSQ record',
    play: 'Open this game',
    pick: 'Open an SGF or PSQ file',
    unreadable:
      'That is not a gomoku or renju record, or one of its moves is against the rules. Only renju has a pass.',
    saveTitle: 'Save this one',
  },
  saveNote:
    'SGF keeps all that an opened file held, with your moves as its main line. PSQ takes only the game on the board, and from an SGF file only its moves.',
  saveSgf: 'Save as SGF',
  savePsq: 'Save as PSQ',
  notPsq: 'PSQ cannot hold a set-up, a pass, a resignation, an agreed draw or these rules. Save this game as SGF.',
  whichGame: 'Which game?',
  otherGames: 'Other games',
  gameInFile: (place: number, facts: string) => `Game ${place}: ${facts}`,
  moves: (count: number) => countOf(count, 'move'),

  fileRules: (name: string) => `The file’s rules: ${name}.`,
  fileRulesNote: 'They end with this game.',
  lineOf: (length: number, gravity: boolean) => `${length} in a line${gravity ? ' with gravity' : ''}`,
  noLongerLines: 'no longer lines',
  foulsLose: 'fouls lose',

  fromFile: 'The file',
  closeFile: {
    title: 'Close this file?',
    consequence:
      'Its comments, variations and other games leave the app, with any moves that you added and did not save.',
    yes: 'Close it',
  },
  dropMoves: {
    title: 'Drop your own moves?',
    consequence: 'They are not in the file, unless you have saved it.',
    yes: 'Drop them',
  },
  round: (round: string) => (/^\d+$/.test(round) ? `round ${round}` : round),
  results: { 'B+': 'recorded as Black’s win', 'W+': 'recorded as White’s win', 0: 'recorded as a draw' } as Record<
    string,
    string
  >,
  browse: 'Step through the file',
  browseRule: 'Its moves, comments and variations. Your game stays as it is, unless you play on from here.',
  previous: 'Back',
  next: 'Forward',
  playOn: 'Play on',
  done: 'Done',
  position: 'Place in the file',
  start: 'The start.',
  move: (count: number, side: string, move: string) => `Move ${count}: ${side}, ${move}.`,
  pass: 'pass',
  noMove: 'no move',
  inVariation: 'In a variation.',
  hasComment: 'There is a comment.',
  ways: (count: number) => `${count} ways on.`,
  variations: 'Ways on',
  variation: (sign: string) => `way ${sign}`,
  unplayable: 'The board cannot show this variation: it sets up stones, or breaks the rules.',
}

const zh: typeof en = {
  files: {
    button: '棋谱文件',
    title: '打开棋谱',
    format: '粘贴 SGF 或 PSQ 棋谱',
    play: '打开这局棋',
    pick: '打开 SGF 或 PSQ 文件',
    unreadable: '这不是五子棋或连珠的棋谱，或者其中有不合规则的着法。只有连珠可以停一手。',
    saveTitle: '保存当前对局',
  },
  saveNote:
    'SGF 会保留所打开棋谱的全部内容，并以你下的棋为主线。PSQ 只保存棋盘上的这一局；若来自 SGF 棋谱，则只保留着法。',
  saveSgf: '存为 SGF',
  savePsq: '存为 PSQ',
  notPsq: 'PSQ 不能记录摆棋、停一手、认输、议和或这种规则，请存为 SGF。',
  whichGame: '打开哪一局？',
  otherGames: '其他对局',
  gameInFile: (place, facts) => `第 ${place} 局：${facts}`,
  moves: (count) => `${count} 手`,

  fileRules: (name) => `棋谱的规则：${name}。`,
  fileRulesNote: '只适用于这一局。',
  lineOf: (length, gravity) => `连 ${length} 子${gravity ? '，有重力' : ''}`,
  noLongerLines: '长连不算赢',
  foulsLose: '禁手判负',

  fromFile: '棋谱',
  closeFile: {
    title: '关闭这份棋谱？',
    consequence: '其中的注释、变化和其他对局将不再显示，你添加而未保存的着法也会丢失。',
    yes: '关闭棋谱',
  },
  dropMoves: { title: '放弃你下的着法？', consequence: '除非已经保存，这些着法不在棋谱里。', yes: '放弃' },
  round: (round) => (/^\d+$/.test(round) ? `第 ${round} 轮` : round),
  results: { 'B+': '棋谱结果：黑胜', 'W+': '棋谱结果：白胜', 0: '棋谱结果：和棋' },
  browse: '打谱',
  browseRule: '查看棋谱的着法、注释和变化。除非从这里续下，你的对局不会改变。',
  previous: '上一步',
  next: '下一步',
  playOn: '续下',
  done: '完成',
  position: '棋谱进度',
  start: '开始局面。',
  move: (count, side, move) => `第 ${count} 手：${side}，${move}。`,
  pass: '停一手',
  noMove: '无着法',
  inVariation: '这是变化图。',
  hasComment: '有注释。',
  ways: (count) => `有 ${count} 种下法。`,
  variations: '后续下法',
  variation: (sign) => `下法 ${sign}`,
  unplayable: '棋盘无法显示这个变化：其中有摆子，或有不合规则的着法。',
}

export const words = translated({ en, 'zh-Hans': zh })
