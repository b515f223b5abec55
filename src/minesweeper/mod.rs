//! The class behind `Minesweeper`.

pub mod answers;

use gridplay_core::changes::Changes;
use gridplay_core::error::Code;
use gridplay_core::game::Game;
use gridplay_core::grid::Grid;
use gridplay_core::recording::{Recorded, Verb};
use gridplay_core::save::{from_json, to_json};
use gridplay_minesweeper::{Layout, Request, reset, reveal};
use gridplay_minesweeper_solver::{self as solver, Minesweeper};
use gridplay_text::{read_board, read_mbf, write_board, write_mbf};

use crate::crossing::{Result, Thrown, moved};
use crate::handle::{Slot, shared_methods};
use crate::host::{Either, Env, Int8Array, Uint8Array, napi};
use answers::{played, written_hint, written_probabilities};

#[napi(custom_finalize)]
pub struct MinesweeperHandle {
    slot: Slot<Minesweeper>,
}

shared_methods!(MinesweeperHandle);

#[napi]
impl MinesweeperHandle {
    /// `options` is JSON.
    #[napi]
    pub fn create(
        &mut self,
        env: &Env,
        options: String,
        seed: String,
        is_given: bool,
    ) -> Result<()> {
        let request: Request = from_json(&options, Code::InvalidArgument).thrown()?;
        let make = if is_given { Minesweeper::new } else { Minesweeper::at_random };
        self.slot.set(env, make(request.check().thrown()?, &seed).thrown()?);
        Ok(())
    }

    #[napi]
    pub fn import_text(&mut self, env: &Env, text: String, rules: String) -> Result<()> {
        self.import(env, read_board(&text).thrown()?, &rules)
    }

    #[napi]
    pub fn import_mbf(&mut self, env: &Env, bytes: &[u8], rules: String) -> Result<()> {
        self.import(env, read_mbf(bytes).thrown()?, &rules)
    }

    #[napi]
    pub fn import_mines(
        &mut self,
        env: &Env,
        rows: i64,
        cols: i64,
        mines: &[f64],
        rules: String,
    ) -> Result<()> {
        let grid = Grid::new(rows, cols).thrown()?;
        self.import(env, Layout::new(grid, mines.iter().map(|&mine| mine as i64)).thrown()?, &rules)
    }

    #[napi]
    pub fn reveal(&mut self, row: i64, col: i64) -> Result<Either<u32, String>> {
        if self.slot.get()?.layout().is_none() {
            self.slot.get_mut_to_solve()?;
        }
        reveal(self.slot.get_mut()?, row, col).thrown().map(moved)
    }

    #[napi]
    pub fn toggle_flag(&mut self, row: i64, col: i64) -> Result<Either<u32, String>> {
        self.slot.attempt_small(Verb::ToggleFlag, [row, col])
    }

    #[napi]
    pub fn chord(&mut self, row: i64, col: i64) -> Result<Either<u32, String>> {
        self.slot.attempt(Verb::Chord, [row, col])
    }

    /// A `mark` is 0 for none, 1 for a flag or 2 for a question mark.
    #[napi]
    pub fn set_mark(&mut self, row: i64, col: i64, mark: u32) -> Result<Either<u32, String>> {
        let verb = [Verb::ClearMark, Verb::SetFlag, Verb::SetQuestion][mark as usize % 3];
        self.slot.attempt_small(verb, [row, col])
    }

    #[napi]
    pub fn cycle_mark(&mut self, row: i64, col: i64) -> Result<Either<u32, String>> {
        self.slot.attempt_small(Verb::CycleMark, [row, col])
    }

    #[napi]
    pub fn flag_chord(&mut self, row: i64, col: i64) -> Result<Either<u32, String>> {
        self.slot.attempt_small(Verb::FlagChord, [row, col])
    }

    /// Flat indexes, as JSON.
    #[napi]
    pub fn neighbours(&self, row: i64, col: i64) -> Result<String> {
        let grid = self.slot.get()?.grid();
        let cells = grid.neighbours(grid.cell(row, col).thrown()?).map(|cell| cell as u32);
        Ok(to_json(&cells.collect::<Vec<_>>()))
    }

    /// Whether a reveal of this cell would have to lay the mines.
    #[napi]
    pub fn lacks_mines(&self, row: i64, col: i64) -> Result<bool> {
        let game = self.slot.get()?;
        game.grid().cell(row, col).thrown().map(|cell| game.lacks_mines(cell) == Ok(true))
    }

    /// Lays the mines that the job `layMines` has `found` for this cell.
    #[napi]
    pub fn take_mines(&mut self, row: i64, col: i64, found: String) -> Result<Either<u32, String>> {
        let cell = self.slot.get()?.grid().cell(row, col).thrown()?;
        if let answer @ (Ok(false) | Err(_)) = self.slot.get()?.lacks_mines(cell) {
            return Ok(moved(answer.map(|_| Changes::default())));
        }
        let game = self.slot.get_mut_to_solve()?.off_the_record();
        Ok(moved(game.take_mines(cell, &found).thrown()?.map(|()| Changes::default())))
    }

    #[napi]
    pub fn draws_seeds(&self) -> Result<bool> {
        Ok(self.slot.get()?.draws_seeds())
    }

    #[napi]
    pub fn reset(&mut self, seed: Option<String>, drawn: String) -> Result<()> {
        reset(self.slot.get_mut_to_solve()?, seed.as_deref(), &drawn).thrown()
    }

    /// As JSON, in which a seed that starts with a byte order mark keeps it.
    #[napi]
    pub fn seed(&self) -> Result<String> {
        Ok(to_json(&self.slot.get()?.seed()))
    }

    #[napi]
    pub fn start(&self) -> Result<Option<u32>> {
        Ok(self.slot.get()?.start().map(|cell| cell as u32))
    }

    #[napi]
    pub fn layout(&self) -> Result<Option<Int8Array>> {
        Ok(self.slot.get()?.layout().map(|layout| Int8Array::new(layout.values().to_vec())))
    }

    #[napi]
    pub fn export_text(&self) -> Result<String> {
        Ok(write_board(self.laid()?))
    }

    #[napi]
    pub fn export_mbf(&self) -> Result<Uint8Array> {
        Ok(Uint8Array::new(write_mbf(self.laid()?).thrown()?))
    }

    /// As JSON.
    #[napi]
    pub fn stats(&self) -> Result<String> {
        Ok(to_json(&self.slot.get()?.stats()))
    }

    #[napi]
    pub fn probabilities(&self) -> Result<String> {
        solver::probabilities(self.slot.get()?).thrown().map(written_probabilities)
    }

    #[napi]
    pub fn hint(&self) -> Result<String> {
        let game = self.slot.get()?;
        Ok(written_hint(game.grid(), solver::hint(game)))
    }

    /// Whether the game is won, or nothing if it had ended before.
    #[napi]
    pub fn autoplay(&mut self) -> Result<Option<bool>> {
        played(self.slot.get_mut_to_solve()?.assisted(solver::autoplay))
    }

    fn import(&mut self, env: &Env, layout: Layout, rules: &str) -> Result<()> {
        let rules: Request = from_json(rules, Code::InvalidArgument).thrown()?;
        self.slot.set(env, Minesweeper::from_layout(layout, &rules));
        Ok(())
    }

    fn laid(&self) -> Result<&Layout> {
        let unlaid =
            || Code::InvalidBoard.error("there is no board until the first reveal lays the mines");
        self.slot.get()?.layout().ok_or_else(unlaid).thrown()
    }
}
