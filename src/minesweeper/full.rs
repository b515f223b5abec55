//! The class behind the `Minesweeper` of `gridplay`, which also records, reads files and solves.

use gridplay_core::changes::Changes;
use gridplay_minesweeper::{read_mbf, write_mbf, write_text};
use gridplay_minesweeper_solver as solver;

use super::answers::{played, written_hint, written_probabilities};
use super::*;
use crate::host::Uint8Array;

game_class!(MinesweeperHandle, Recorded<solver::Minesweeper>);
rules_methods!(MinesweeperHandle);
recording_methods!(MinesweeperHandle);

#[napi]
impl MinesweeperHandle {
    #[napi]
    pub fn import_mbf(&mut self, env: &Env, bytes: &[u8], rules: Json) -> Result<()> {
        self.import(env, read_mbf(bytes).thrown()?, &rules)
    }

    /// Whether a reveal of this cell would have to lay the mines.
    #[napi]
    pub fn lacks_mines(&self, row: i64, col: i64) -> Result<bool> {
        let game = self.slot.game()?;
        game.grid().cell(row, col).thrown().map(|cell| game.lacks_mines(cell) == Ok(true))
    }

    /// Lays the mines that the job `layMines` has `found` for this cell.
    #[napi]
    pub fn take_mines(&mut self, row: i64, col: i64, found: String) -> Result<Moved> {
        let cell = self.slot.game()?.grid().cell(row, col).thrown()?;
        if let answer @ (Ok(false) | Err(_)) = self.slot.game()?.lacks_mines(cell) {
            return Ok(moved(answer.map(|_| Changes::default())));
        }
        let game = self.slot.get_mut()?.off_the_record();
        Ok(moved(game.take_mines(cell, &found).thrown()?.map(|()| Changes::default())))
    }

    #[napi]
    pub fn export_text(&self) -> Result<String> {
        Ok(write_text(self.laid()?))
    }

    #[napi]
    pub fn export_mbf(&self) -> Result<Uint8Array> {
        Ok(Uint8Array::new(write_mbf(self.laid()?).thrown()?))
    }

    #[napi]
    pub fn probabilities(&self) -> Result<Digits> {
        let game = self.slot.game()?;
        all_or_nothing(|| solver::probabilities(game).map(written_probabilities)).thrown()
    }

    #[napi]
    pub fn hint(&self) -> Result<Value> {
        let game = self.slot.game()?;
        Ok(all_or_nothing(|| written_hint(game)))
    }

    /// Whether the game is won, or nothing if it had ended before.
    #[napi]
    pub fn autoplay(&mut self) -> Result<Option<bool>> {
        played(self.slot.solve(|held| held.assisted(solver::autoplay))?)
    }

    fn laid(&self) -> Result<&Layout> {
        let unlaid =
            || Code::InvalidBoard.error("there is no board until the first reveal lays the mines");
        self.slot.game()?.layout().ok_or_else(unlaid).thrown()
    }
}
