//! The pieces on the board, and the rules for placing one and for making a line.

use std::iter::successors;

use super::Rules;
use crate::error::{Code, Refusal, Result};

/// Across, down and the two diagonals, as steps of (rows, columns).
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Player 1.
    One = 1,
    /// Player 2.
    Two = 2,
}

impl Player {
    /// Checks the argument `name`, which must be 1 or 2.
    pub fn new(name: &str, number: i64) -> Result<Player> {
        match number {
            1 => Ok(Player::One),
            2 => Ok(Player::Two),
            _ => Err(Code::InvalidArgument.error(format!("{name} must be 1 or 2, got {number}"))),
        }
    }

    /// The opponent.
    pub fn other(self) -> Player {
        match self {
            Player::One => Player::Two,
            Player::Two => Player::One,
        }
    }
}

/// A position that legal play has reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    cells: Vec<Option<Player>>,
    moves: Vec<usize>,
    turn: Player,
    winning_cells: Vec<usize>,
}

impl Board {
    /// An empty board.
    pub fn new(rules: Rules, first_player: Player) -> Board {
        let cells = vec![None; rules.grid().area()];
        Board { rules, cells, moves: Vec::new(), turn: first_player, winning_cells: Vec::new() }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The piece on each cell.
    pub fn cells(&self) -> &[Option<Player>] {
        &self.cells
    }

    /// The cells played, in order.
    pub fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// Who is to move. The turn passes on after the last move too.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// Every cell of every winning line that the last move made, in ascending order.
    pub fn winning_cells(&self) -> &[usize] {
        &self.winning_cells
    }

    /// Who has made a line.
    pub fn winner(&self) -> Option<Player> {
        (!self.winning_cells.is_empty()).then(|| self.turn.other())
    }

    /// Whether a line is made or the board is full.
    pub fn is_over(&self) -> bool {
        self.winner().is_some() || self.moves.len() == self.cells.len()
    }

    /// Where a piece dropped into a column comes to rest, unless the column is full.
    pub fn landing(&self, col: usize) -> Option<usize> {
        let grid = self.rules.grid();
        let mut upwards = (0..grid.rows()).rev().map(|row| row * grid.cols() + col);
        upwards.find(|&cell| self.cells[cell].is_none())
    }

    /// The cells that may be played: by column with gravity, else in ascending order.
    pub fn legal_moves(&self) -> Vec<usize> {
        if self.is_over() {
            Vec::new()
        } else if self.rules.gravity() {
            (0..self.rules.grid().cols()).filter_map(|col| self.landing(col)).collect()
        } else {
            (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none()).collect()
        }
    }

    /// Puts the next piece on a cell of the board.
    pub fn place(&mut self, cell: usize) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if self.cells[cell].is_some() {
            return Err(Refusal::Occupied);
        }
        let below = self.cells.get(cell + self.rules.grid().cols());
        if self.rules.gravity() && below == Some(&None) {
            return Err(Refusal::Floating);
        }
        self.winning_cells = self.lines_through(cell, self.turn);
        self.cells[cell] = Some(self.turn);
        self.moves.push(cell);
        self.turn = self.turn.other();
        Ok(())
    }

    /// Lifts the last piece, if there is one, and returns its cell.
    pub fn take_back(&mut self) -> Option<usize> {
        let cell = self.moves.pop()?;
        self.cells[cell] = None;
        self.turn = self.turn.other();
        self.winning_cells.clear();
        Some(cell)
    }

    /// The cells of the winning lines that a piece of `player` on `cell` would make.
    pub fn lines_through(&self, cell: usize, player: Player) -> Vec<usize> {
        let grid = self.rules.grid();
        let ray = |direction| {
            successors(grid.step(cell, direction), move |&at| grid.step(at, direction))
                .take_while(move |&at| self.cells[at] == Some(player))
        };
        let mut cells = Vec::new();
        for (down, right) in DIRECTIONS {
            let run = || ray((down, right)).chain([cell]).chain(ray((-down, -right)));
            if self.rules.wins(run().count()) {
                cells.extend(run());
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
