// The presets and the variants, for the checks and the types alike. `docs/variants.md` has their rules.

export const PRESETS = [
  'tic-tac-toe',
  'four-in-a-row',
  'connect-four',
  'gomoku',
  'renju',
  'vanishing-tic-tac-toe',
  'caro',
  'connect6',
  'ultimate-tic-tac-toe',
] as const

export const VARIANTS = ['standard', 'vanishing', 'caro', 'connect6', 'ultimate', 'misere'] as const
