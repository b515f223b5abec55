//! Principal variation search with a transposition table. It estimates, and proves nothing.

use super::fours::{has_winning_fork, win_by_fours};
use super::selectivity::{self, Kind, PLY};
use crate::in_a_row::Board;
use crate::in_a_row::search::Budget;
use crate::in_a_row::search::position::{MoveList, Position, Tension};
use crate::in_a_row::search::transpositions::Transpositions;

/// The score for winning at the root. Each ply until the win takes one off.
pub const WIN: i32 = 30_000;

/// Scores beyond this are wins and losses; evaluations stay within half of it.
pub const DECIDED: i32 = 29_000;

/// The longest line of play that is followed, which bounds the recursion.
const MAX_PLIES: usize = 100;

/// Marks in a table entry: the true score is at least, and at most, the one stored.
const AT_LEAST: u16 = 1 << 14;
const AT_MOST: u16 = 1 << 15;

/// Added to a depth in the table, since threats are answered past the horizon.
const DEPTH_OFFSET: i32 = 8 * PLY;

/// The scores that matter: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// The window that only asks whether a score is above alpha.
    fn scout(self) -> Window {
        Window { beta: self.alpha + 1, ..self }
    }

    fn is_scout(self) -> bool {
        self.beta == self.alpha + 1
    }
}

/// What one search keeps from node to node.
pub struct Lookahead<'a> {
    table: &'a mut Transpositions,
    spare_lists: Vec<MoveList>,
    /// Whether forks and sequences of fours are seen past the horizon.
    sees_combinations: bool,
}

impl<'a> Lookahead<'a> {
    pub fn new(
        position: &Position,
        sees_combinations: bool,
        table: &'a mut Transpositions,
    ) -> Self {
        table.start(position.empty_cells());
        Lookahead::resume(position, sees_combinations, table)
    }

    /// Goes on with a table that was started for the same position.
    pub fn resume(
        position: &Position,
        sees_combinations: bool,
        table: &'a mut Transpositions,
    ) -> Self {
        let sees_combinations = sees_combinations && !position.rules().gravity();
        Lookahead { table, spare_lists: Vec::new(), sees_combinations }
    }

    /// The score of a move, which means nothing once the budget has ended. With a `reduction`, the
    /// move must beat alpha in cheaper searches to earn a full one.
    pub fn try_move(
        &mut self,
        position: &mut Position,
        cell: usize,
        (depth, reduction): (i32, Option<i32>),
        window: Window,
        budget: &mut Budget,
    ) -> i32 {
        if !budget.spend(position.move_work()) {
            return 0;
        }
        position.play(cell);
        let mut search =
            |depth, window: Window| -self.search(position, depth, window.for_opponent(), budget);
        let score = match reduction {
            None => search(depth, window),
            Some(reduction) => {
                let mut score = search(depth - reduction, window.scout());
                if score > window.alpha && reduction > 0 {
                    score = search(depth, window.scout());
                }
                if score > window.alpha && score < window.beta {
                    score = search(depth, window);
                }
                score
            }
        };
        position.undo();
        score
    }

    /// A move from the position on `board`, and the play that its search expects.
    pub fn line(&self, board: &Board, position: &mut Position, cell: usize) -> Vec<usize> {
        let (mut board, mut line, mut next) = (board.clone(), Vec::new(), Some(cell));
        while let Some(cell) = next.take()
            && board.foul(cell, board.turn()).is_none()
            && board.place(cell).is_ok()
        {
            line.push(cell);
            if !board.is_over() {
                position.play(cell);
                next = match (position.tension(), self.table.get(position.key())) {
                    (Tension::Wins(cell, _) | Tension::Block(cell) | Tension::Lost(cell), _) => {
                        Some(cell)
                    }
                    (_, Some([_, _, marked_cell])) if marked_cell & AT_LEAST != 0 => {
                        Some(usize::from(marked_cell & (AT_LEAST - 1)))
                    }
                    _ => None,
                };
            }
        }
        (0..position.ply()).for_each(|_| position.undo());
        line
    }

    fn search(
        &mut self,
        position: &mut Position,
        depth: i32,
        window: Window,
        budget: &mut Budget,
    ) -> i32 {
        let win_now = WIN - position.ply() as i32;
        let is_calm = match position.tension() {
            Tension::Wins(_, plies) => return win_now - i32::from(plies),
            Tension::Lost(_) => return 2 - win_now,
            _ if position.empty_cells() == 0 || position.ply() >= MAX_PLIES => return 0,
            Tension::Block(cell) => {
                return self.try_move(position, cell, (depth, None), window, budget);
            }
            _ if self.sees_combinations && has_winning_fork(position) => return win_now - 5,
            tension => tension == Tension::Calm,
        };

        let estimate = position.evaluate().clamp(-DECIDED / 2, DECIDED / 2);
        let may_prune = is_calm
            && !position.rules().gravity()
            && window.is_scout()
            && window.beta.abs() < DECIDED;
        if may_prune && estimate - selectivity::safe_lead(depth) >= window.beta {
            return estimate;
        }
        let is_leaf = depth <= if is_calm { 0 } else { -PLY }
            || (may_prune && estimate + selectivity::hopeless_deficit(depth) <= window.alpha);
        let known = if is_leaf { None } else { self.table.get(position.key()) };
        if self.sees_combinations
            && known.is_none()
            && (!is_leaf || estimate < window.beta)
            && let Some(plies) = win_by_fours(position, budget)
        {
            return win_now - plies;
        }
        if is_leaf {
            return estimate;
        }

        let mut favourite = None;
        if let Some([known_depth, score, marked_cell]) = known {
            let score = i32::from(score as i16);
            let is_enough = window.is_scout() && i32::from(known_depth) >= depth + DEPTH_OFFSET;
            if marked_cell & AT_LEAST != 0 && score >= window.beta && (is_enough || score > DECIDED)
                || marked_cell & AT_MOST != 0
                    && score <= window.alpha
                    && (is_enough || score < -DECIDED)
            {
                return score;
            }
            favourite = Some(usize::from(marked_cell & (AT_LEAST - 1)));
        }

        let (score, cell) = self.try_moves(position, is_calm, favourite, depth, window, budget);
        if !budget.is_exhausted() {
            let at_most = if score < window.beta { AT_MOST } else { 0 };
            let marked_cell = match score > window.alpha {
                true => at_most | AT_LEAST | cell as u16,
                false => at_most | favourite.unwrap_or(cell) as u16,
            };
            self.table
                .set(position.key(), [(depth + DEPTH_OFFSET) as u16, score as u16, marked_cell]);
        }
        score
    }

    /// The best score among the moves, and the move that has it.
    fn try_moves(
        &mut self,
        position: &mut Position,
        is_calm: bool,
        favourite: Option<usize>,
        depth: i32,
        window: Window,
        budget: &mut Budget,
    ) -> (i32, usize) {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        moves.clear();
        if is_calm {
            position.list_promising(&mut moves);
        } else {
            position.list_defences(&mut moves);
        }
        budget.spend(10 + moves.len() as u64);
        if let Some(cell) = favourite {
            moves.prefer(cell);
        }

        // Under a threat, the moves that are not listed lose in 4 plies.
        let mut best = (position.ply() as i32 + if is_calm { 1 } else { 4 } - WIN, 0);
        let (mut rank, mut top_appeal) = (0, i32::MIN);
        for cell in &mut moves {
            if position.is_foul(cell, position.mover()) {
                continue;
            }
            rank += 1;
            let kind = Kind::of(position, cell, is_calm);
            if best.0 > -DECIDED && !position.rules().gravity() {
                if is_calm && rank > selectivity::move_limit(depth) {
                    break;
                }
                if kind == Kind::Delay && depth <= 2 * PLY {
                    continue;
                }
            }
            let appeal = position.appeal(cell);
            top_appeal = top_appeal.max(appeal);
            let reduction = (rank > 1).then(|| kind.reduction(depth, rank, top_appeal - appeal));
            let window = Window { alpha: window.alpha.max(best.0), ..window };
            let score =
                self.try_move(position, cell, (depth - kind.cost(), reduction), window, budget);
            if score > best.0 {
                best = (score, cell);
            }
            if score >= window.beta || score > DECIDED || budget.is_exhausted() {
                break;
            }
        }
        self.spare_lists.push(moves);
        // With nothing but fouls to play, Black passes.
        if is_calm && rank == 0 { (0, 0) } else { best }
    }
}
