//! What the solver does for a game. It is handed the view and the rules' promises, never the mines.

use super::action::{Action, Verb};
use super::solver::{self, Hint, Player, Probabilities};
use super::{Face, Minesweeper, Position, Status};
use crate::changes::Moved;
use crate::error::{Code, Refusal, Result};
use crate::history::Reversible;

impl Minesweeper {
    /// The chance of a mine in each cell. Once the game has ended, the board shows them all.
    pub fn probabilities(&self) -> Result<Probabilities> {
        let view = self.view();
        if !self.status().is_over() {
            return solver::probabilities(view.grid, view.faces, Some(view.mines));
        }
        let is_mine = |face| matches!(face, Face::MINE | Face::EXPLODED | Face::FLAGGED);
        let values = view.faces.iter().map(|&face| f64::from(u8::from(is_mine(face)))).collect();
        Ok(Probabilities { values, exact: true })
    }

    /// The next move. `None` at the end, and where no first click gives a no-guess board.
    pub fn hint(&self) -> Option<Hint> {
        if self.status().is_over() {
            return None;
        }
        let Some(clicks) = self.safe_first_clicks() else { return solver::hint(self.view()) };
        let may_fail = self.rules().no_guess && self.layout().is_none();
        let cell = clicks.into_iter().find(|&cell| !may_fail || self.lay_mines(cell).is_ok())?;
        Some(Hint::to_open(self.view(), cell, 0.0))
    }

    /// Plays to the end, each move a step of the history. It sets no flag, and takes off those in
    /// its way. Refused at the end, and where no first click gives a no-guess board.
    pub fn autoplay(&mut self) -> Result<Status, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        if self.safe_first_clicks().is_some() {
            let first = self.hint().ok_or(Refusal::NoGuessFailed)?;
            self.unflag_and_reveal(first.cell)?;
        }
        let mut player = Player::new(self.view());
        while !self.status().is_over()
            && let Some(cell) = player.choose()
        {
            if self.view().faces[cell].adjacent().is_none() {
                self.unflag_and_reveal(cell)?;
            }
            if let Some(number) = self.view().faces[cell].adjacent() {
                player.see(cell, number);
            }
        }
        Ok(self.status())
    }

    /// While nothing is open, the cells that the rules promise to be safe, the best first.
    fn safe_first_clicks(&self) -> Option<Vec<usize>> {
        if self.status() != Status::Ready {
            return None;
        }
        if self.layout().is_some() {
            return self.start().map(|start| vec![start]);
        }
        // A corner is likeliest to open an area. If that is promised, one a little way in is larger.
        let rules = self.rules();
        let depth = if rules.grid.area() > 16 * 16 { 3 } else { 2 };
        let inset = |len: usize| (len / 4).min(depth);
        let inside = inset(rules.grid.rows()) * rules.grid.cols() + inset(rules.grid.cols());
        let opens = rules.no_guess || rules.kept_clear(inside).len() > 1;
        Some(if opens && inside > 0 { vec![inside, 0] } else { vec![0] })
    }

    fn unflag_and_reveal(&mut self, cell: usize) -> Moved {
        if self.view().faces[cell] == Face::FLAGGED {
            self.perform(Action::new(Verb::ToggleFlag, cell))?;
        }
        self.reveal(cell)
    }
}

impl Position {
    /// The chance of a mine in each cell. A count of `mines` overrides that of the size line.
    pub fn probabilities(&self, mines: Option<i64>) -> Result<Probabilities> {
        let check = |mines: i64| {
            let message = || format!("mines must be at least 0, got {mines}");
            let mines = u64::try_from(mines).map_err(|_| Code::InvalidArgument.error(message()))?;
            Ok(usize::try_from(mines).unwrap_or(usize::MAX))
        };
        let mines = mines.map(check).transpose()?.or(self.mines);
        solver::probabilities(self.grid, &self.faces, mines)
    }
}
