export const seconds = (ms: number, digits = 1) => `${(ms / 1000).toFixed(digits)} s`
