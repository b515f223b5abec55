//! The pieces on the board, and the rules for placing one, for passing and for the end.

use super::fouls::{Foul, foul_at};
use super::{Fouls, Player, Rules};
use gridplay_core::changes::ascending;
use gridplay_core::error::{Refusal, Result};

/// What a player does with a turn: the cell of a piece, or `None` to pass.
pub type Ply = Option<usize>;

/// How play on a board has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This player has a line.
    Line(Player),
    /// Black has played a foul.
    Foul,
    /// No cell is empty.
    Full,
    /// Both players have passed in a row.
    Passed,
}

/// A position that legal play has reached, from an empty board or from a set-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    starter: Player,
    cells: Vec<Option<Player>>,
    empty_cells: usize,
    moves: Vec<usize>,
    /// For each pass, the number of moves before it.
    passes: Vec<usize>,
    turn: Player,
    ending: Option<Ending>,
    winning_cells: Vec<usize>,
}

impl Board {
    /// An empty board.
    pub fn new(rules: Rules, starter: Player) -> Board {
        let area = rules.grid().area();
        Board {
            rules,
            starter,
            cells: vec![None; area],
            empty_cells: area,
            moves: Vec::new(),
            passes: Vec::new(),
            turn: starter,
            ending: None,
            winning_cells: Vec::new(),
        }
    }

    /// A board that starts with pieces on it, which [`SetUp`](super::SetUp) has checked or play has
    /// reached. They are no moves, so they cannot be taken back.
    pub fn set_up(rules: Rules, starter: Player, cells: &[Option<Player>], turn: Player) -> Board {
        let mut board = Board { turn, ..Board::new(rules, starter) };
        board.cells.copy_from_slice(cells);
        board.empty_cells = cells.iter().filter(|cell| cell.is_none()).count();
        board.ending = (board.empty_cells == 0).then_some(Ending::Full);
        for player in [turn, turn.other()] {
            let lines = board.lines_of(player);
            if !lines.is_empty() {
                board.ending = Some(Ending::Line(player));
                board.winning_cells = ascending(lines.concat());
            }
        }
        board
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who opened the round. With fouls that is Black, whoever moves first from a set-up.
    pub fn starter(&self) -> Player {
        self.starter
    }

    /// The player whom fouls bind, if the rules have any.
    pub fn black(&self) -> Option<Player> {
        self.rules.has_fouls().then_some(self.starter)
    }

    /// The piece on each cell.
    pub fn cells(&self) -> &[Option<Player>] {
        &self.cells
    }

    /// The number of cells with no piece.
    pub fn empty_cells(&self) -> usize {
        self.empty_cells
    }

    /// The cells played, in order.
    pub fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// The moves and the passes, in order.
    pub fn plies(&self) -> Vec<Ply> {
        let mut plies: Vec<Ply> = self.moves.iter().map(|&cell| Some(cell)).collect();
        self.passes.iter().rev().for_each(|&moves_before| plies.insert(moves_before, None));
        plies
    }

    /// Whether the last ply was a pass.
    pub fn passed(&self) -> bool {
        self.passes.last() == Some(&self.moves.len())
    }

    /// Who is to move. The turn passes on after the last move too.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// Every cell of every winning line, in ascending order.
    pub fn winning_cells(&self) -> &[usize] {
        &self.winning_cells
    }

    /// How play has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Who has won.
    pub fn winner(&self) -> Option<Player> {
        match self.ending? {
            Ending::Line(player) => Some(player),
            Ending::Foul => Some(self.starter.other()),
            Ending::Full | Ending::Passed => None,
        }
    }

    /// Whether play has ended.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// Where a piece dropped into a column comes to rest, unless the column is full.
    pub fn landing(&self, col: usize) -> Option<usize> {
        let grid = self.rules.grid();
        let mut upwards = (0..grid.rows()).rev().map(|row| row * grid.cols() + col);
        upwards.find(|&cell| self.cells[cell].is_none())
    }

    /// Whether a piece on a cell would fall further.
    pub fn floats(&self, cell: usize) -> bool {
        self.rules.gravity() && self.cells.get(cell + self.rules.grid().cols()) == Some(&None)
    }

    /// The foul that a piece of `player` on a cell would be.
    pub fn foul(&self, cell: usize, player: Player) -> Option<Foul> {
        let applies = self.black() == Some(player) && self.cells[cell].is_none();
        applies.then(|| foul_at(self.rules, &self.cells, player, cell))?
    }

    /// The cells that may be played: by column with gravity, else in ascending order.
    pub fn legal_moves(&self) -> Vec<usize> {
        if self.is_over() {
            Vec::new()
        } else if self.rules.gravity() {
            (0..self.rules.grid().cols()).filter_map(|col| self.landing(col)).collect()
        } else {
            (0..self.cells.len()).filter(|&cell| self.refusal(cell).is_none()).collect()
        }
    }

    /// The legal moves that are no foul.
    pub fn fair_moves(&self) -> Vec<usize> {
        let mut moves = self.legal_moves();
        if self.rules.fouls() == Fouls::Lose {
            moves.retain(|&cell| self.foul(cell, self.turn).is_none());
        }
        moves
    }

    /// The legal moves, and then the pass where the rules have one.
    pub fn legal_plies(&self) -> Vec<Ply> {
        let pass = (self.rules.allows_pass() && !self.is_over()).then_some(None);
        self.legal_moves().into_iter().map(Some).chain(pass).collect()
    }

    /// Puts the next piece on a cell of the board.
    pub fn place(&mut self, cell: usize) -> Result<(), Refusal> {
        if let Some(refusal) = self.refusal(cell) {
            return Err(refusal);
        }
        self.winning_cells = self.lines_through(cell, self.turn);
        self.ending = if !self.winning_cells.is_empty() {
            Some(Ending::Line(self.turn))
        } else if self.rules.fouls() == Fouls::Lose && self.foul(cell, self.turn).is_some() {
            Some(Ending::Foul)
        } else {
            (self.empty_cells == 1).then_some(Ending::Full)
        };
        self.cells[cell] = Some(self.turn);
        self.empty_cells -= 1;
        self.moves.push(cell);
        self.turn = self.turn.other();
        Ok(())
    }

    /// Places a piece or passes. Only rules with fouls allow a pass.
    pub fn play(&mut self, ply: Ply) -> Result<(), Refusal> {
        match ply {
            Some(cell) => return self.place(cell),
            None if self.is_over() => return Err(Refusal::GameOver),
            None if !self.rules.allows_pass() => return Err(Refusal::Forbidden),
            None => {}
        }
        self.ending = self.passed().then_some(Ending::Passed);
        self.passes.push(self.moves.len());
        self.turn = self.turn.other();
        Ok(())
    }

    /// Takes back the last ply, if there is one, and returns it.
    pub fn take_back(&mut self) -> Option<Ply> {
        let ply = if self.passed() {
            self.passes.pop();
            None
        } else {
            let cell = self.moves.pop()?;
            self.cells[cell] = None;
            self.empty_cells += 1;
            Some(cell)
        };
        self.turn = self.turn.other();
        self.ending = None;
        self.winning_cells.clear();
        Some(ply)
    }

    fn refusal(&self, cell: usize) -> Option<Refusal> {
        if self.is_over() {
            Some(Refusal::GameOver)
        } else if self.cells[cell].is_some() {
            Some(Refusal::Occupied)
        } else if self.floats(cell) {
            Some(Refusal::Floating)
        } else if self.rules.fouls() == Fouls::Refuse && self.foul(cell, self.turn).is_some() {
            Some(Refusal::Forbidden)
        } else {
            None
        }
    }
}
