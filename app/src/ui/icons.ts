const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`

/** Strokes on a 24×24 grid. */
export const ICONS = {
  back: 'M15 5l-7 7 7 7',
  bolt: 'M13 2L5 14h6l-1 8 9-12h-6z',
  check: 'M4 13l5 5L20 7',
  clock: `${circle(12, 13, 8)}M12 9v4l2.5 2M9.5 2h5`,
  close: 'M6 6l12 12M18 6L6 18',
  draw: 'M5 9h14M5 15h14',
  drop: `${circle(12, 6, 3.5)}M4 12v7a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-7M9.5 14.5L12 17l2.5-2.5`,
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  file: 'M7 3h7l5 5v11a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9 13h6M9 17h4',
  finish: 'M4 6l7 6-7 6zM13 6l7 6-7 6z',
  flag: 'M6 21V4l13 5-13 5',
  forbidden: `${circle(12, 12, 8.5)}M6 6l12 12`,
  forward: 'M9 5l7 7-7 7',
  friends: `${circle(9, 8, 3.5)}M2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18.5 15a6 6 0 0 1 3 5`,
  graph: 'M3 4v16h18M7 15l4-6 4 4 5-7',
  hash: 'M9 3v18M15 3v18M3 9h18M3 15h18',
  hint: 'M9 17c0-3-3.5-3.5-3.5-7.5a6.5 6.5 0 0 1 13 0c0 4-3.5 4.5-3.5 7.5zM10 21h4',
  line: `${circle(5, 19, 2.5)}${circle(12, 12, 2.5)}${circle(19, 5, 2.5)}M7 17l3-3M14 10l3-3`,
  link: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11',
  menu: 'M6 9l6 6 6-6',
  mine: `${[0.5, 2, 3.5, 5, 6].map((r) => circle(12, 12, r)).join('')}M12 2v4M12 18v4M2 12h4M18 12h4M5.5 5.5l2 2M16.5 16.5l2 2M5.5 18.5l2-2M16.5 7.5l2-2`,
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4.5l12 7.5-12 7.5z',
  plus: 'M12 5v14M5 12h14',
  redo: 'M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15',
  sliders: `M3 7h9M18 7h3M3 17h3M12 17h9${circle(15, 7, 3)}${circle(9, 17, 3)}`,
  stones: `${circle(7.5, 7.5, 4)}${circle(16.5, 16.5, 4)}M11.5 7.5H21M16.5 3v9.5M3 16.5h9.5M7.5 11.5V21`,
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  theme: `${circle(12, 12, 9)}M12 3v18M12 9l4.5-4.5M12 14.5l7.5-7.5M12 20l9-9`,
  undo: 'M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11',
  warning: 'M12 3l10 18H2zM12 10v4M12 17.5v.1',
}

export type IconName = keyof typeof ICONS
