//! A position as bitboards, and the scale on which it is scored.
//!
//! A score is for the player to move. It is 0 for a draw; else the winner's is positive, and counts
//! the turns that were left to them when they won, the winning one included.

use gridplay_in_a_row::Board;

use super::bits::Bits;
use super::geometry::Geometry;

/// A position in which nobody has made a line.
#[derive(Clone, Copy)]
pub struct Bitboard<B = u128> {
    /// The pieces of the player to move.
    pub own: B,
    /// The pieces of both players.
    pub occupied: B,
    /// The empty cells that would complete a line for the player to move.
    pub own_threats: B,
    /// The same for the opponent.
    pub their_threats: B,
    /// The number of empty cells.
    pub empties: i32,
}

impl Bitboard {
    /// The empty board.
    pub fn start(geometry: &Geometry) -> Bitboard {
        let threats = if geometry.win_length == 1 { geometry.cells } else { 0 };
        let empties = geometry.area();
        Bitboard { own: 0, occupied: 0, own_threats: threats, their_threats: threats, empties }
    }

    /// The position on a board of this geometry.
    pub fn of(geometry: &Geometry, board: &Board) -> Bitboard {
        let (mut own, mut occupied) = (0, 0);
        for (cell, &piece) in board.cells().iter().enumerate() {
            occupied |= if piece.is_some() { geometry.bit(cell) } else { 0 };
            own |= if piece == Some(board.turn()) { geometry.bit(cell) } else { 0 };
        }
        Bitboard::new(geometry, own, occupied)
    }

    /// [`Bitboard::play`] as one shared function, for callers where size counts more than speed.
    #[inline(never)]
    pub fn after(&self, geometry: &Geometry, cell: u128) -> Bitboard {
        self.play(geometry, cell)
    }

    /// Whether the position is its own mirror image.
    pub fn is_symmetric(&self, geometry: &Geometry) -> bool {
        self.key(geometry) == geometry.mirror(self.key(geometry))
    }

    /// The same position in a width that it fits.
    pub fn truncate<B: Bits>(&self) -> Bitboard<B> {
        Bitboard {
            own: B::truncate(self.own),
            occupied: B::truncate(self.occupied),
            own_threats: B::truncate(self.own_threats),
            their_threats: B::truncate(self.their_threats),
            empties: self.empties,
        }
    }
}

impl<B: Bits> Bitboard<B> {
    /// The position with these pieces.
    #[inline(always)]
    pub fn new(geometry: &Geometry<B>, own: B, occupied: B) -> Self {
        let empty = geometry.cells ^ occupied;
        let own_threats = geometry.threats(own, empty);
        let their_threats = geometry.threats(own ^ occupied, empty);
        Bitboard { own, occupied, own_threats, their_threats, empties: empty.count() }
    }

    /// The position after a move that makes no line.
    #[inline(always)]
    pub fn play(&self, geometry: &Geometry<B>, cell: B) -> Self {
        let occupied = self.occupied | cell;
        Bitboard {
            own: self.theirs(),
            occupied,
            own_threats: self.their_threats & !cell,
            their_threats: geometry.threats(self.own | cell, geometry.cells ^ occupied),
            empties: self.empties - 1,
        }
    }

    /// The opponent's pieces.
    #[inline(always)]
    pub fn theirs(&self) -> B {
        self.own ^ self.occupied
    }

    /// The legal moves.
    #[inline(always)]
    pub fn playable(&self, geometry: &Geometry<B>) -> B {
        (self.occupied + geometry.bottom) & geometry.cells
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(&self, geometry: &Geometry<B>) -> B {
        let playable = self.playable(geometry);
        let blocks = playable & self.their_threats;
        if blocks != blocks.first() {
            return B::NONE;
        }
        (if blocks.any() { blocks } else { playable }) & !(self.their_threats >> 1)
    }

    /// The score for winning on the mover's turn number `turn`, where 0 is this one.
    #[inline(always)]
    pub fn win_score(&self, turn: i32) -> i32 {
        (self.empties + 1) / 2 - turn
    }

    /// The score for losing on the opponent's turn number `turn`, where 0 is their next one.
    #[inline(always)]
    pub fn loss_score(&self, turn: i32) -> i32 {
        (turn - self.empties / 2).min(0)
    }

    /// Unique to the position, and never 0: the mover's pieces, and a bit on top of each column.
    #[inline(always)]
    pub fn key(&self, geometry: &Geometry<B>) -> B {
        self.own + self.occupied + geometry.bottom
    }

    /// A key that the mirror image shares.
    pub fn symmetric_key(&self, geometry: &Geometry<B>) -> B {
        let key = self.key(geometry);
        key.min(geometry.mirror(key))
    }
}
