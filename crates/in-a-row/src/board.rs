//! The pieces on the board, and the rules for placing one, for passing and for the end.

use super::fouls::{Foul, foul_at};
use super::variants::{Memo, ask};
use super::{Aim, Details, Fouls, Opening, Phase, Player, Rules};
use gridplay_core::error::{Refusal, Result};

/// What a player can do when no opening is due: the cell of a piece, or `None` to pass.
pub type Ply = Option<usize>;

/// All that a player can do on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Puts a piece on this cell.
    Place(u16),
    /// Gives the turn away.
    Pass,
    /// Takes Black, in an opening.
    Swap,
    /// Leaves that choice to the other player, after two more pieces.
    Defer,
}

impl From<Ply> for Move {
    fn from(ply: Ply) -> Move {
        ply.map_or(Move::Pass, |cell| Move::Place(cell as u16))
    }
}

impl Move {
    /// The cell of its piece, if it has one.
    pub fn cell(self) -> Option<usize> {
        if let Move::Place(cell) = self { Some(cell.into()) } else { None }
    }
}

/// A move that stands, with what undoes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Made {
    made: Move,
    /// The mover's piece that it took off the board.
    removed: Option<u16>,
    turn: Player,
    phase: Option<Phase>,
    memo: Memo,
}

/// How play on a board has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This player has made a line.
    Line(Player),
    /// Black has played a foul.
    Foul,
    /// No cell is left to play.
    Full,
    /// Both players have passed in a row.
    Passed,
    /// The position has occurred for the third time.
    Repeated,
}

/// A position that legal play has reached, from an empty board or from a set-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    starter: Player,
    cells: Vec<Option<Player>>,
    empty_cells: usize,
    moves: Vec<usize>,
    trail: Vec<Made>,
    pub(crate) turn: Player,
    pub(crate) phase: Option<Phase>,
    pub(crate) memo: Memo,
    ending: Option<Ending>,
}

impl Board {
    /// An empty board.
    pub fn new(rules: Rules, starter: Player) -> Board {
        Board::begin(rules, starter, &[], starter, Details::default())
    }

    /// A board that starts with pieces on it, which [`SetUp`](super::SetUp) has checked or play has
    /// reached. They are no moves, so they cannot be taken back.
    pub fn set_up(rules: Rules, starter: Player, cells: &[Option<Player>], turn: Player) -> Board {
        Board::begin(rules, starter, cells, turn, Details::default())
    }

    /// Without `pieces` it is empty.
    pub(crate) fn begin(
        rules: Rules,
        starter: Player,
        pieces: &[Option<Player>],
        turn: Player,
        details: Details,
    ) -> Board {
        let mut cells = vec![None; rules.grid.area()];
        cells[..pieces.len()].copy_from_slice(pieces);
        let empty_cells = cells.len() - pieces.iter().flatten().count();
        let phase = (rules.opening == Opening::Swap2).then_some(Phase::Placing);
        let (moves, trail, memo, ending) = (Vec::new(), Vec::new(), 0, None);
        let mut board =
            Board { rules, starter, cells, empty_cells, moves, trail, turn, phase, memo, ending };
        board.memo = ask!(rules.variant, start(&board, details));
        if !pieces.is_empty() {
            let has_line = |&player: &Player| !board.lines_of(player).is_empty();
            let liner = [turn.other(), turn].into_iter().find(has_line);
            board.ending = liner.map(Ending::Line).or_else(|| board.draw());
        }
        board
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who is Black: whoever opened the round, unless the sides were swapped.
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

    /// The pieces on the board of player 1 and of player 2.
    pub(crate) fn piece_counts(&self) -> [usize; 2] {
        let mut counts = [0; 2];
        self.cells.iter().flatten().for_each(|&player| counts[player as usize - 1] += 1);
        counts
    }

    /// The moves with and without a piece, in order.
    pub fn plies(&self) -> impl Iterator<Item = Move> {
        self.trail.iter().map(|made| made.made)
    }

    /// Whether the last ply was a pass.
    pub fn passed(&self) -> bool {
        self.trail.last().is_some_and(|last| last.made == Move::Pass)
    }

    /// The cell that the last move has emptied, if any.
    pub fn removed(&self) -> Option<usize> {
        self.trail.last()?.removed.map(usize::from)
    }

    /// Who is to move. The turn passes on after the last move too.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// What is due in the opening, until that is over.
    pub fn phase(&self) -> Option<Phase> {
        self.phase
    }

    /// Numbers that tell this position from every other of the same game.
    pub fn identity(&self) -> impl Iterator<Item = usize> {
        let pieces = self.cells.iter().map(|cell| cell.map_or(0, |player| player as usize));
        let ordered = ask!(self.rules.variant, ordered(self)).iter().copied();
        pieces.chain([self.turn as usize, self.memo as usize, self.passed().into()]).chain(ordered)
    }

    /// How play has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Who has won.
    pub fn winner(&self) -> Option<Player> {
        match self.ending? {
            Ending::Line(player) if self.rules.aim() == Aim::NoLine => Some(player.other()),
            Ending::Line(player) => Some(player),
            Ending::Foul => Some(self.starter.other()),
            Ending::Full | Ending::Passed | Ending::Repeated => None,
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
        let mut moves = Vec::new();
        if !self.is_over() {
            self.list_allowed(&mut moves);
        }
        moves
    }

    /// Fills a list with the legal moves of a game that is not over, in any order, for a search.
    pub fn list_moves(&self, moves: &mut Vec<usize>) {
        moves.clear();
        ask!(self.rules.variant, list_moves(self, moves));
    }

    pub(crate) fn list_allowed(&self, moves: &mut Vec<usize>) {
        let has_gravity = self.rules.gravity;
        for index in 0..if has_gravity { self.rules.grid.cols() } else { self.cells.len() } {
            let cell = if has_gravity { self.landing(index) } else { Some(index) };
            if let Some(cell) = cell.filter(|&cell| self.refusal(cell).is_none()) {
                moves.push(cell);
            }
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
        let may_pass = self.rules.allows_pass() && !self.is_over() && self.phase.is_none();
        self.legal_moves().into_iter().map(Some).chain(may_pass.then_some(None)).collect()
    }

    /// Puts the next piece on a cell of the board.
    pub fn place(&mut self, cell: usize) -> Result<(), Refusal> {
        if let Some(refusal) = self.refusal(cell) {
            return Err(refusal);
        }
        let (player, piece, variant) = (self.turn, self.next_piece(), self.rules.variant);
        let is_foul = self.rules.fouls == Fouls::Lose && self.foul(cell, piece).is_some();
        self.advance(Move::Place(cell as u16), self.after_piece());
        self.cells[cell] = Some(piece);
        self.empty_cells -= 1;
        self.moves.push(cell);
        ask!(variant, placed(self, cell));
        self.ending = if ask!(variant, has_made_line(self, cell, piece)) {
            Some(Ending::Line(piece))
        } else if is_foul {
            Some(Ending::Foul)
        } else {
            self.draw()
        };
        if self.is_over() {
            self.turn = player.other();
        }
        Ok(())
    }

    /// Makes any move. Only rules with fouls allow a pass.
    pub fn play(&mut self, made: impl Into<Move>) -> Result<(), Refusal> {
        let made = made.into();
        match made {
            Move::Place(cell) => return self.place(cell.into()),
            _ if self.is_over() => return Err(Refusal::GameOver),
            Move::Pass if !self.rules.allows_pass() => return Err(Refusal::Forbidden),
            _ => {}
        }
        let next = self.after_other(made).ok_or(Refusal::WrongPhase)?;
        self.ending = self.passed().then_some(Ending::Passed);
        self.advance(made, next);
        self.swap_owners_for(made);
        Ok(())
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn take_back(&mut self) -> Option<Move> {
        let Made { made, removed, turn, phase, memo } = self.trail.pop()?;
        (self.turn, self.phase, self.memo, self.ending) = (turn, phase, memo, None);
        if let Some(cell) = made.cell() {
            self.moves.pop();
            let piece = self.cells[cell].take();
            match removed {
                Some(removed) => self.cells[usize::from(removed)] = piece,
                None => self.empty_cells += 1,
            }
        }
        self.swap_owners_for(made);
        Some(made)
    }

    /// Takes a piece of the mover's off the board, as a part of the move that is being made.
    pub(crate) fn remove(&mut self, cell: usize) {
        if let Some(last) = self.trail.last_mut() {
            (last.removed, self.cells[cell]) = (Some(cell as u16), None);
            self.empty_cells += 1;
        }
    }

    fn advance(&mut self, made: Move, next: (Player, Option<Phase>)) {
        let Board { turn, phase, memo, .. } = *self;
        self.trail.push(Made { made, removed: None, turn, phase, memo });
        (self.turn, self.phase) = next;
    }

    fn swap_owners_for(&mut self, made: Move) {
        if matches!(made, Move::Swap | Move::Defer) {
            self.starter = self.starter.other();
            self.cells.iter_mut().flatten().for_each(|piece| *piece = piece.other());
        }
    }

    fn draw(&self) -> Option<Ending> {
        ask!(self.rules.variant, draw(self)).or((self.empty_cells == 0).then_some(Ending::Full))
    }

    /// Why the next piece may not go on a cell.
    pub fn refusal(&self, cell: usize) -> Option<Refusal> {
        if self.is_over() {
            Some(Refusal::GameOver)
        } else if self.cells[cell].is_some() {
            Some(Refusal::Occupied)
        } else if self.floats(cell) {
            Some(Refusal::Floating)
        } else if self.rules.fouls() == Fouls::Refuse && self.foul(cell, self.turn).is_some() {
            Some(Refusal::Forbidden)
        } else {
            ask!(self.rules.variant, refusal(self, cell))
        }
    }
}
