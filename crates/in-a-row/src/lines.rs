//! The winning lines on a board.

use std::iter::successors;

use super::{Board, Player};
use gridplay_core::changes::ascending;

/// Across, down and the two diagonals, as steps of (rows, columns).
pub const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

impl Board {
    /// The cells of the winning lines that a piece of `player` on `cell` would make.
    pub fn lines_through(&self, cell: usize, player: Player) -> Vec<usize> {
        let mut cells = Vec::new();
        for (down, right) in DIRECTIONS {
            let ray = |direction| self.ray(cell, direction, player);
            let run = || ray((down, right)).chain([cell]).chain(ray((-down, -right)));
            if self.wins(run().count(), player) {
                cells.extend(run());
            }
        }
        ascending(cells)
    }

    /// Every winning line of a player, each from its top or left end, in the order of those ends.
    pub fn lines_of(&self, player: Player) -> Vec<Vec<usize>> {
        let mut lines = Vec::new();
        for cell in (0..self.cells().len()).filter(|&cell| self.cells()[cell] == Some(player)) {
            for (down, right) in DIRECTIONS {
                if self.ray(cell, (-down, -right), player).next().is_some() {
                    continue;
                }
                let mut line = vec![cell];
                self.ray(cell, (down, right), player).for_each(|next| line.push(next));
                // A lone piece is the same line in every direction.
                if self.wins(line.len(), player) && lines.last() != Some(&line) {
                    lines.push(line);
                }
            }
        }
        lines
    }

    fn wins(&self, run: usize, player: Player) -> bool {
        let length = self.rules().win_length();
        run == length || (run > length && self.rules().overline_wins(player == self.starter()))
    }

    /// The unbroken run of a player's pieces that starts one step from a cell.
    fn ray(
        &self,
        cell: usize,
        direction: (isize, isize),
        player: Player,
    ) -> impl Iterator<Item = usize> {
        let grid = self.rules().grid();
        successors(grid.step(cell, direction), move |&at| grid.step(at, direction))
            .take_while(move |&at| self.cells()[at] == Some(player))
    }
}
