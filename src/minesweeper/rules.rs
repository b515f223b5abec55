//! What both classes behind `Minesweeper` do.

macro_rules! rules_methods {
    ($class:ident) => {
        #[napi]
        impl $class {
            #[napi]
            pub fn create(
                &mut self,
                env: &Env,
                options: Json,
                seed: String,
                is_given: bool,
            ) -> Result<()> {
                let request: Request = from_json(&options, Code::InvalidArgument).thrown()?;
                let make = if is_given { Minesweeper::new } else { Minesweeper::at_random };
                let options = request.check().thrown()?;
                self.slot.set(env, all_or_nothing(|| make(options, &seed)).thrown()?);
                Ok(())
            }

            #[napi]
            pub fn import_mines(
                &mut self,
                env: &Env,
                rows: i64,
                cols: i64,
                mines: &[f64],
                rules: Json,
            ) -> Result<()> {
                let grid = Grid::new(rows, cols).thrown()?;
                self.import(
                    env,
                    Layout::new(grid, mines.iter().map(|&mine| mine as i64)).thrown()?,
                    &rules,
                )
            }

            #[napi]
            pub fn reveal(&mut self, row: i64, col: i64) -> Result<Moved> {
                let game = self.slot.game()?;
                if game.rules().no_guess && game.layout().is_none() {
                    return self.slot.solve(|held| reveal(held, row, col))?.thrown().map(moved);
                }
                reveal(self.slot.get_mut()?, row, col).thrown().map(moved)
            }

            #[napi]
            pub fn toggle_flag(&mut self, row: i64, col: i64) -> Result<Moved> {
                self.slot.attempt(Verb::ToggleFlag, [row, col])
            }

            #[napi]
            pub fn chord(&mut self, row: i64, col: i64) -> Result<Moved> {
                self.slot.attempt(Verb::Chord, [row, col])
            }

            /// A `mark` is 0 for none, 1 for a flag or 2 for a question mark.
            #[napi]
            pub fn set_mark(&mut self, row: i64, col: i64, mark: u32) -> Result<Moved> {
                let verb = [Verb::ClearMark, Verb::SetFlag, Verb::SetQuestion][mark as usize % 3];
                self.slot.attempt(verb, [row, col])
            }

            #[napi]
            pub fn cycle_mark(&mut self, row: i64, col: i64) -> Result<Moved> {
                self.slot.attempt(Verb::CycleMark, [row, col])
            }

            #[napi]
            pub fn flag_chord(&mut self, row: i64, col: i64) -> Result<Moved> {
                self.slot.attempt(Verb::FlagChord, [row, col])
            }

            /// Flat indexes.
            #[napi]
            pub fn neighbours(&self, row: i64, col: i64) -> Result<Value> {
                let grid = self.slot.game()?.grid();
                let cells = grid.neighbours(grid.cell(row, col).thrown()?).map(|cell| cell as u32);
                Ok(to_value(&cells.collect::<Vec<_>>()))
            }

            #[napi]
            pub fn draws_seeds(&self) -> Result<bool> {
                Ok(self.slot.game()?.draws_seeds())
            }

            #[napi]
            pub fn reset(&mut self, seed: Option<String>, drawn: String) -> Result<()> {
                self.slot.solve(|held| reset(held, seed.as_deref(), &drawn))?.thrown()
            }

            /// In a list, so that it is never taken for JSON.
            #[napi]
            pub fn seed(&self) -> Result<Value> {
                Ok(to_value(&[self.slot.game()?.seed()]))
            }

            #[napi]
            pub fn start(&self) -> Result<Option<u32>> {
                Ok(self.slot.game()?.start().map(|cell| cell as u32))
            }

            #[napi]
            pub fn layout(&self) -> Result<Option<Int8Array>> {
                Ok(self
                    .slot
                    .game()?
                    .layout()
                    .map(|layout| Int8Array::new(layout.values().to_vec())))
            }

            #[napi]
            pub fn stats(&self) -> Result<Value> {
                Ok(to_value(&self.slot.game()?.stats()))
            }

            fn import(&mut self, env: &Env, layout: Layout, rules: &Json) -> Result<()> {
                let rules: Request = from_json(rules, Code::InvalidArgument).thrown()?;
                self.slot.set(env, Minesweeper::from_layout(layout, &rules));
                Ok(())
            }
        }
    };
}

pub(super) use rules_methods;
