//! What the solver does for a game. It is handed the view and the rules' promises, never the mines.

use super::action::{Action, Verb};
use super::solver::{self, Advice, Hint, Player, Probabilities};
use super::{Face, Minesweeper, Position, Status, small_boards};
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
        let mut hint = match self.safe_first_clicks() {
            None => solver::hint(self.view())?,
            Some(clicks) => {
                let cell = clicks.into_iter().find(|&cell| !self.is_known_barren(cell))?;
                Hint::to_open(self.view(), cell, 0.0)
            }
        };
        if hint.action == Advice::Unflag && !self.field.is_protected(hint.cell) {
            hint.action = Advice::Reveal;
        }
        Some(hint)
    }

    /// Plays to the end, each move a step of the history. It takes off the flags in its way, and
    /// sets only those that the win needs. Refused at the end, and where no first click gives a
    /// no-guess board.
    pub fn autoplay(&mut self) -> Result<Status, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        if let Some(clicks) = self.safe_first_clicks() {
            let first = clicks.into_iter().find(|&cell| self.lay_mines(cell).is_ok());
            self.unflag_and_reveal(first.ok_or(Refusal::NoGuessFailed)?)?;
        }
        let mut player = Player::new(self.view());
        while !self.status().is_over()
            && !self.field.is_cleared()
            && let Some(cell) = player.choose()
        {
            if self.view().faces[cell].adjacent().is_none() {
                self.unflag_and_reveal(cell)?;
            }
            if let Some(number) = self.view().faces[cell].adjacent() {
                player.see(cell, number);
            }
        }
        if self.status() == Status::Playing && self.field.is_cleared() {
            for cell in 0..self.view().faces.len() {
                if self.view().faces[cell].is_unflagged() {
                    self.perform(Action::new(Verb::ToggleFlag, cell))?;
                }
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
        let mut clicks = if opens && inside > 0 { vec![inside, 0] } else { vec![0] };
        if rules.no_guess && rules.grid.area() <= small_boards::MOST_CELLS {
            // Every other cell is the mirror image of one in the top left quarter.
            clicks.extend((1..rules.grid.area()).filter(|&cell| {
                let (row, col) = rules.grid.coordinates(cell);
                cell != inside && 2 * row < rules.grid.rows() && 2 * col < rules.grid.cols()
            }));
        }
        Some(clicks)
    }

    fn unflag_and_reveal(&mut self, cell: usize) -> Moved {
        if self.field.is_protected(cell) {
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
