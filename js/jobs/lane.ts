/** What a search is asked. `Question` in `src/search/mod.rs` reads it. */
export interface Question {
  task: 'bestMove' | 'solve' | 'analyze'
  /** The game, as a save. */
  saved: string
  level: number
  seed: string
  /** Whether time limits the search, in place of the fixed budget of work. */
  timed: boolean
}

/** Somewhere to run one search at a time. */
export interface Lane {
  /** Gives the answer as JSON. The time is read as late as possible, since a worker takes a while to start. */
  answer(question: Question, timeLeft: () => number): Promise<string>
  /** Ends the running search, whose promise then settles either way. */
  stop(): void
  /** Gives back the memory of an idle lane. It can still be used. */
  rest(): void
}
