//! An exact solver, and the strongest opponent, for gravity boards that fit a bitboard.

pub(crate) mod bitboard;
pub(crate) mod bits;
#[allow(missing_docs, reason = "public only to the lab")]
pub(crate) mod book;
mod bounds;
mod choice;
mod follow_up;
#[allow(missing_docs, reason = "public only to the lab")]
pub(crate) mod geometry;
mod negamax;
mod order;
mod playouts;
#[allow(missing_docs, reason = "public only to the lab")]
pub(crate) mod prover;
mod sampler;
#[allow(missing_docs, reason = "public only to the lab")]
pub(crate) mod score_range;

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Fouls, Overline, Rules, Terms, Variant};

use super::solution::Goal;
use super::{Budget, Outcome, Solution};
use bitboard::Bitboard;
use bits::Bits;
use geometry::Geometry;
use prover::{BitboardProver, Memory};
use score_range::ScoreRange;

pub(super) use book::Book;
pub(super) use playouts::Playouts;

/// Searches unfinished boards whose rules it [fits](Solver::fits).
///
/// It keeps up to 64 MB between calls, but no knowledge: no answer depends on an earlier call.
pub struct Solver {
    memory: Memory,
    book: Option<Book>,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver { memory: Memory::default(), book: Book::built_in() }
    }
}

impl Solver {
    /// A solver that searches Connect Four's opening like any other position.
    pub fn without_book() -> Solver {
        Solver { memory: Memory::default(), book: None }
    }

    /// `file` has the [`Book::LENGTH`].
    pub(super) fn take_book(&mut self, file: &[u8]) {
        self.book = Some(Book::new(file.to_vec().into()));
    }

    /// Whether the rules have gravity, let overlines win, and give a board small enough.
    pub fn fits(rules: Rules) -> bool {
        let Terms {
            grid,
            win_length,
            gravity: true,
            overline,
            fouls: Fouls::None,
            threes: _,
            variant: Variant::Standard,
            opening: _,
        } = *rules
        else {
            return false;
        };
        let overlines_win = match overline {
            Overline::Wins => true,
            Overline::Ignored => win_length == grid.rows().max(grid.cols()),
        };
        let key_bits = ((grid.rows() + 1) * grid.cols()) as u32;
        overlines_win && key_bits + bounds::DATA_BITS <= u128::BITS
    }

    /// What can be proven for the player to move.
    pub fn solve(&mut self, board: &Board, budget: &mut Budget) -> Solution {
        self.start(board.rules());
        self.prove(board, Goal::Length, Solution::UNKNOWN, budget)
    }

    /// What can be proven of each legal move, for the player who makes it and with it counted.
    pub fn analyze(&mut self, board: &Board, budget: &mut Budget) -> Vec<Solution> {
        self.start(board.rules());
        self.prove_each(board, budget)
    }

    pub(super) fn is_connect_four(rules: Rules) -> bool {
        // Not by `geometry_of`, whose 128-bit division would weigh on the modules with no search.
        let Geometry { rows, cols, win_length, .. } = geometry::CONNECT_FOUR;
        let size = [rules.grid().rows(), rules.grid().cols(), rules.win_length()];
        Solver::fits(rules) && size == [rows as usize, cols as usize, win_length as usize]
    }

    /// Forgets everything. The proofs that follow, under these rules, learn from each other.
    pub(super) fn start(&mut self, rules: Rules) {
        self.memory.reset(geometry_of(rules));
    }

    /// `known` is what has been proven of one of the moves.
    pub(super) fn prove(
        &mut self,
        board: &Board,
        goal: Goal,
        known: Solution,
        budget: &mut Budget,
    ) -> Solution {
        let geometry = geometry_of(board.rules());
        let position = Bitboard::of(&geometry, board);
        let mut range = self.recall(&geometry, position);
        if !range.best.any() {
            // A solution names its move, so a search must find one.
            range = ScoreRange { upper: range.upper, ..ScoreRange::new(&geometry, position) };
        }
        let least = i32::from(known.outcome == Outcome::Win);
        if let (Outcome::Win | Outcome::Draw, Some(cell)) = (known.outcome, known.cell)
            && range.lower < least
        {
            (range.lower, range.best) = (least, geometry.bit(cell));
        }
        let enough =
            if goal == Goal::Length { ScoreRange::is_exact } else { ScoreRange::is_decided };
        self.prover(geometry, budget).narrow(&mut range, enough, u64::MAX);
        range.solution(&geometry)
    }

    pub(super) fn prove_each(&mut self, board: &Board, budget: &mut Budget) -> Vec<Solution> {
        let geometry = geometry_of(board.rules());
        let position = Bitboard::of(&geometry, board);
        let moves = position.playable(&geometry);
        let reply_to = |cell: u128| {
            let goes_on = cell & position.own_threats == 0;
            goes_on.then(|| self.recall(&geometry, position.after(&geometry, cell)))
        };
        let mut replies: Vec<Option<ScoreRange>> = moves.each().map(reply_to).collect();

        // In rounds, so that a hard move does not use up what the easy ones need.
        let mut prover = self.prover(geometry, budget);
        let mut round = choice::FIRST_ROUND;
        while !prover.budget.is_exhausted() && !replies.iter().flatten().all(ScoreRange::is_exact) {
            for reply in replies.iter_mut().flatten() {
                prover.narrow(reply, ScoreRange::is_exact, round);
            }
            round *= 2;
        }

        let solution = |(cell, reply): (u128, Option<ScoreRange>)| {
            let lost = Solution { outcome: Outcome::Loss, plies: Some(0), cell: None };
            reply.map_or(lost, |reply| reply.solution(&geometry)).before(Some(geometry.cell(cell)))
        };
        moves.each().zip(replies).map(solution).collect()
    }

    /// The cell to play. Even with no budget, it takes an immediate win and blocks an immediate loss.
    pub fn best_move(&mut self, board: &Board, rng: &mut Rng, budget: &mut Budget) -> usize {
        let geometry = geometry_of(board.rules());
        let position = Bitboard::of(&geometry, board);
        let cell = match self.look_up(&geometry, position, Book::line) {
            Some(range) if position.is_symmetric(&geometry) && rng.below(2) == 1 => {
                geometry.mirror(range.best)
            }
            Some(range) => range.best,
            None => {
                let sound = self.sound_moves(&geometry, position);
                // Not with the book: a win that the search finds alone is one that it can follow up.
                let mut prover = BitboardProver::new(geometry, &mut self.memory, budget);
                choice::choose(&mut prover, ScoreRange::new(&geometry, position), sound, rng)
            }
        };
        geometry.cell(cell)
    }

    fn look_up<T>(
        &self,
        geometry: &Geometry,
        position: Bitboard,
        read: fn(&Book, Bitboard) -> Option<T>,
    ) -> Option<T> {
        read(self.book.as_ref().filter(|_| *geometry == geometry::CONNECT_FOUR)?, position)
    }

    fn prover<'a, 'b>(
        &'a mut self,
        geometry: Geometry,
        budget: &'a mut Budget<'b>,
    ) -> BitboardProver<'a, 'b> {
        BitboardProver::resume(geometry, &mut self.memory, budget).with_book(self.book.as_ref())
    }

    /// The safe moves, less those that the book shows to worsen the outcome.
    fn sound_moves(&self, geometry: &Geometry, position: Bitboard) -> u128 {
        let safe = position.safe_moves(geometry);
        let outcome = |position| self.look_up(geometry, position, Book::outcome);
        if position.own_threats & position.playable(geometry) != 0 {
            return safe;
        }
        let Some(best) = outcome(position) else { return safe };
        let is_worse = |&cell: &u128| outcome(position.after(geometry, cell)) > Some(-best);
        safe.each().filter(is_worse).fold(safe, |sound, cell| sound ^ cell)
    }

    /// What is known of a position before any search.
    fn recall(&self, geometry: &Geometry, position: Bitboard) -> ScoreRange {
        self.look_up(geometry, position, Book::recall)
            .unwrap_or_else(|| ScoreRange::new(geometry, position))
    }
}

fn geometry_of(rules: Rules) -> Geometry {
    debug_assert!(Solver::fits(rules));
    Geometry::new(rules.grid().rows() as u32, rules.grid().cols() as u32, rules.win_length() as u32)
}
