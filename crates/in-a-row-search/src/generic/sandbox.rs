//! A copy of a board on which moves are tried and games are played out.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Move, Player, Variant};

use super::small_boards;
use super::urges::Urges;
use super::wins::WinFinder;
use crate::{Budget, Solution};

/// A playout that goes on for longer counts as a draw.
const LONGEST_PLAYOUT: usize = 250;

/// Cells whose appeals are compared at once.
const STRETCH: usize = 16;

/// A move, and how much it appeals.
pub type Choice = (usize, i32);

pub struct Sandbox {
    pub board: Board,
    /// As they are now, and at the start.
    urges: Option<[Urges; 2]>,
    /// The moves made since the start.
    pub plies: usize,
    /// Lists that are kept to save their allocation.
    cells: Vec<usize>,
    appeals: Vec<i32>,
    choices: Vec<Choice>,
    /// The work of one move.
    work: u64,
}

impl Sandbox {
    pub fn new(board: &Board) -> Sandbox {
        let urges = Urges::new(board).map(|urges| [urges.clone(), urges]);
        let (area, length) = (board.cells().len(), board.rules().win_length);
        let work = if urges.is_some() { area / 5 + 3 * length * length / 2 } else { 10 } as u64;
        Sandbox {
            board: board.clone(),
            urges,
            plies: 0,
            cells: Vec::new(),
            appeals: Vec::new(),
            choices: Vec::new(),
            work,
        }
    }

    /// Makes a legal move.
    pub fn play(&mut self, made: Move, budget: &mut Budget) {
        let piece = self.board.next_piece();
        self.plies += usize::from(self.board.play(made).is_ok());
        budget.spend(self.work);
        if let (Some([urges, _]), Some(cell)) = (&mut self.urges, made.cell()) {
            urges.change(cell, piece, 1);
            self.board.removed().inspect(|&removed| urges.change(removed, piece, -1));
        }
    }

    /// Goes back to the start.
    pub fn rewind(&mut self) {
        (0..std::mem::take(&mut self.plies)).for_each(|_| _ = self.board.take_back());
        if let Some([urges, first]) = &mut self.urges {
            urges.copy_from(first);
        }
    }

    /// The `most` appealing legal moves, best first. With no urges to go by, it lists them all.
    pub fn choices(&mut self, most: usize) -> &[Choice] {
        let Sandbox { board, choices, cells, appeals, .. } = self;
        choices.clear();
        let Some([urges, _]) = &self.urges else {
            board.list_moves(cells);
            choices.extend(cells.iter().map(|&cell| (cell, 1)));
            return choices;
        };
        urges.appeals(board, appeals);
        let mut least = 0;
        // Most stretches hold nothing of note, which one comparison shows.
        for (stretch, appeals) in appeals.chunks(STRETCH).enumerate() {
            if appeals.iter().fold(0, |most, &appeal| appeal.max(most)) <= least {
                continue;
            }
            for (cell, &appeal) in (stretch * STRETCH..).zip(appeals) {
                if appeal > least && board.refusal(cell).is_none() {
                    let at = choices.partition_point(|choice| choice.1 >= appeal);
                    choices.insert(at, (cell, appeal));
                    choices.truncate(most);
                    least = choices.get(most - 1).map_or(0, |last| last.1);
                }
            }
        }
        choices
    }

    /// What each of these moves comes to within one turn, for the player who makes it, and the
    /// points that they can expect, if the rule has an estimate.
    pub fn settle(&mut self, moves: &[Move], budget: &mut Budget) -> Vec<(Solution, Option<f32>)> {
        let mover = self.board.turn();
        let mut hot = [Vec::new(), Vec::new()];
        if let Some([urges, _]) = &self.urges {
            urges.list_hot(&self.board, mover, &mut hot[0]);
            urges.list_hot(&self.board, mover.other(), &mut hot[1]);
        }
        let has_estimate = self.board.rules().variant == Variant::Ultimate;
        let is_calm = has_estimate && !small_boards::may_win(&self.board, mover.other());
        let mut finder = WinFinder::default();
        let settle = |&made: &Move| {
            let board = &mut self.board;
            if board.play(made).is_err() {
                return (Solution::UNKNOWN, None);
            }
            let is_same = board.turn() == mover;
            let mut value = None;
            let reply = if board.is_over() {
                Solution::of_ended(board.winner(), board.turn())
            } else {
                if self.urges.is_none() {
                    board.list_moves(&mut self.cells);
                } else {
                    self.cells.clone_from(&hot[usize::from(!is_same)]);
                    self.cells.extend(board.removed());
                }
                value = has_estimate.then(|| 1.0 - small_boards::estimate(board, &self.cells));
                let cells = if is_calm { &[][..] } else { &self.cells };
                finder.win_in_turn(board, cells).unwrap_or(Solution::UNKNOWN)
            };
            board.take_back();
            (reply.after_move(made.cell(), is_same), value)
        };
        let solutions = moves.iter().map(settle).collect();
        let each = if has_estimate { 20 } else { 8 };
        budget.spend(self.work + each * moves.len() as u64 + finder.work());
        solutions
    }

    /// Plays on to the end, and returns the winner.
    pub fn play_out(&mut self, rng: &mut Rng, budget: &mut Budget) -> Option<Player> {
        for _ in 0..LONGEST_PLAYOUT {
            if self.board.is_over() || budget.is_exhausted() {
                break;
            }
            let cell = if let Some([urges, _]) = &self.urges {
                urges.list_hot(&self.board, self.board.turn(), &mut self.cells);
                let mut finder = WinFinder::default();
                let win = finder.win_in_turn(&mut self.board, &self.cells);
                budget.spend(finder.work());
                if win.is_some() {
                    return Some(self.board.turn());
                }
                draw_from(self.choices(2), rng)
            } else {
                self.board.list_moves(&mut self.cells);
                self.cells.get(rng.below(self.cells.len().max(1))).copied()
            };
            self.play(cell.into(), budget);
        }
        self.board.winner()
    }
}

/// The better of two choices, or the other with odds of the fourth power of their appeals.
fn draw_from(choices: &[Choice], rng: &mut Rng) -> Option<usize> {
    let &[(best, most), (next, less)] = choices else { return choices.first().map(|it| it.0) };
    let square = (less as f32 / most as f32) * (less as f32 / most as f32);
    let odds = square * square;
    Some(if (rng.below(1024) as f32) * (1.0 + odds) < 1024.0 { best } else { next })
}
