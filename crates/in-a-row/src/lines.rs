//! The lines on a board.

use super::variants::ask;
use super::{Board, Player};

/// Across, down and the two diagonals, as steps of (rows, columns).
pub const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// One player's pieces side by side, as far as they go.
#[derive(Clone, Copy)]
pub struct Run {
    /// How many of them lie before the cell that was asked about.
    before: usize,
    pub length: usize,
    /// At how many of its ends the other player has a piece.
    pub blocked_ends: u8,
}

impl Board {
    /// Whether a piece of `player` on `cell` would stand in a straight line of the winning length.
    pub fn makes_line(&self, cell: usize, player: Player) -> bool {
        DIRECTIONS.iter().any(|&direction| self.is_line(self.run(cell, direction, player), player))
    }

    /// The lines with which a player has ended the game, each from its top or left end.
    pub fn lines_of(&self, player: Player) -> Vec<Vec<usize>> {
        ask!(self.rules().variant, lines(self, player))
    }

    /// In the order of their top or left ends.
    pub(crate) fn straight_lines(&self, player: Player) -> Vec<Vec<usize>> {
        let mut lines = Vec::new();
        let cols = self.rules().grid.cols();
        // A lone piece is the same line in every direction.
        let mut lone = None;
        // Play ends at the first line, so the last piece is in each, and no more than a length from its start.
        let reach = self.rules().win_length * (cols + 1);
        let starts = self
            .moves()
            .last()
            .map_or(0..self.cells().len(), |last| last.saturating_sub(reach)..last + 1);
        for cell in starts.filter(|&cell| self.cells()[cell] == Some(player)) {
            for &(down, right) in &DIRECTIONS {
                let run = self.run(cell, (down, right), player);
                if run.before == 0
                    && self.is_line(run, player)
                    && (run.length > 1 || lone.replace(cell) != Some(cell))
                {
                    let stride = (down as usize * cols).wrapping_add_signed(right);
                    let mut line = Vec::new();
                    (0..run.length).for_each(|step| line.push(cell + step * stride));
                    lines.push(line);
                }
            }
        }
        lines
    }

    fn is_line(&self, run: Run, player: Player) -> bool {
        let rules = self.rules();
        let is_overline = run.length > rules.win_length;
        (run.length == rules.win_length
            || (is_overline && rules.overline_wins(player == self.starter())))
            && ask!(rules.variant, counts(run, &rules))
    }

    /// The run that a piece of `player` on `cell` would stand in.
    fn run(&self, cell: usize, (down, right): (isize, isize), player: Player) -> Run {
        let grid = self.rules().grid;
        let start = grid.coordinates(cell);
        let mut run = Run { before: 0, length: 1, blocked_ends: 0 };
        for sign in [1, -1] {
            let (mut row, mut col) = start;
            run.before = 0;
            loop {
                row = row.wrapping_add_signed(sign * down);
                col = col.wrapping_add_signed(sign * right);
                let is_inside = row < grid.rows() && col < grid.cols();
                let piece = if is_inside { self.cells()[row * grid.cols() + col] } else { None };
                if piece != Some(player) {
                    run.blocked_ends += u8::from(piece.is_some());
                    break;
                }
                run.before += 1;
            }
            run.length += run.before;
        }
        run
    }
}
