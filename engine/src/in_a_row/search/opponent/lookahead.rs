//! Principal variation search, selective in the usual ways: late moves are searched less deeply or
//! not at all, and answers to threats cost little depth. It estimates, and proves nothing.

use super::fours::{has_winning_fork, win_by_fours};
use crate::in_a_row::search::Budget;
use crate::in_a_row::search::position::{MoveList, Position, Tension, Threat};
use crate::in_a_row::search::table::Table;

/// The score for winning at the root. Each ply until the win takes one off.
const WIN: i32 = 30_000;

/// Scores beyond this are wins and losses; evaluations stay within half of it.
pub const DECIDED: i32 = 29_000;

/// Depth is counted in parts of a ply.
pub const PLY: i32 = 8;

/// The longest line of play that is followed, which bounds the recursion.
const MAX_PLIES: usize = 100;

/// Marks in a table entry: the true score is at least, and at most, the one stored.
const AT_LEAST: u16 = 1 << 14;
const AT_MOST: u16 = 1 << 15;

/// A move at the root.
#[derive(Clone, Copy)]
pub struct Choice {
    pub cell: usize,
    /// Added to the move's score, to vary play.
    pub bias: i32,
}

/// One search, deepened step by step.
pub struct Lookahead<'a> {
    table: &'a mut Table,
    spare_lists: Vec<MoveList>,
    /// Whether sequences of fours are followed past the horizon.
    follows_fours: bool,
    /// The moves not yet seen to lose, best first. Never empty.
    pub choices: Vec<Choice>,
    /// The score of the first choice.
    pub score: i32,
}

impl<'a> Lookahead<'a> {
    pub fn new(
        position: &Position,
        choices: Vec<Choice>,
        follows_fours: bool,
        table: &'a mut Table,
    ) -> Lookahead<'a> {
        table.start(position.empty_cells());
        Lookahead { table, spare_lists: Vec::new(), follows_fours, choices, score: 0 }
    }

    /// Whether deeper search would change nothing.
    pub fn is_settled(&self) -> bool {
        self.choices.len() == 1 || self.score.abs() > DECIDED
    }

    /// Searches the choices to a depth. What it has found when the budget ends is kept.
    pub fn deepen(&mut self, position: &mut Position, depth: i32, budget: &mut Budget) {
        let mut best = -WIN;
        let mut last_stand = (-WIN, self.choices[0]);
        let mut index = 0;
        while let Some(&Choice { cell, bias }) = self.choices.get(index) {
            let window = (if index == 0 { -WIN } else { best - bias }, WIN);
            let reduction = reduction(depth, index + 1) / 2;
            let score =
                self.try_move(position, cell, depth - PLY, reduction, index == 0, window, budget);
            if budget.is_exhausted() {
                break;
            }
            if score < -DECIDED {
                let choice = self.choices.remove(index);
                if score > last_stand.0 {
                    last_stand = (score, choice);
                }
                continue;
            }
            if score > window.0 {
                best = score + bias;
                self.choices[..=index].rotate_right(1);
                self.score = score;
            }
            if score > DECIDED {
                return;
            }
            index += 1;
        }
        if self.choices.is_empty() {
            self.score = last_stand.0;
            self.choices.push(last_stand.1);
        }
    }

    /// The score of a move. Any but the first must beat alpha in cheaper searches to get a full one.
    #[allow(clippy::too_many_arguments)]
    fn try_move(
        &mut self,
        position: &mut Position,
        cell: usize,
        depth: i32,
        reduction: i32,
        is_first: bool,
        (alpha, beta): (i32, i32),
        budget: &mut Budget,
    ) -> i32 {
        if !budget.spend(position.move_work()) {
            return 0;
        }
        position.play(cell);
        let mut score = alpha + 1;
        if !is_first && reduction > 0 {
            score = -self.search(position, depth - reduction, (-alpha - 1, -alpha), budget);
        }
        if !is_first && score > alpha {
            score = -self.search(position, depth, (-alpha - 1, -alpha), budget);
        }
        if is_first || (alpha < score && score < beta) {
            score = -self.search(position, depth, (-beta, -alpha), budget);
        }
        position.undo();
        score
    }

    fn search(
        &mut self,
        position: &mut Position,
        depth: i32,
        (alpha, beta): (i32, i32),
        budget: &mut Budget,
    ) -> i32 {
        let ply = position.ply() as i32;
        let is_free = !position.rules().gravity();
        let tension = position.tension();
        match tension {
            Tension::Wins(_, plies) => return WIN - ply - i32::from(plies),
            Tension::Lost(_) => return ply + 2 - WIN,
            _ if position.empty_cells() == 0 || position.ply() >= MAX_PLIES => return 0,
            Tension::Block(cell) => {
                return self.try_move(position, cell, depth, 0, true, (alpha, beta), budget);
            }
            _ if is_free && self.follows_fours && has_winning_fork(position) => {
                return WIN - ply - 5;
            }
            _ => {}
        }

        let estimate = position.evaluate().clamp(-DECIDED / 2, DECIDED / 2);
        let is_calm = tension == Tension::Calm;
        let is_scout = beta == alpha + 1;
        let is_leaf = depth <= if is_calm { 0 } else { -2 * PLY };
        if is_calm && is_free && is_scout && beta > -DECIDED && estimate - margin(depth) >= beta {
            return estimate;
        }
        if is_leaf {
            let may_win = estimate < beta && is_free && self.follows_fours;
            let plies = may_win.then(|| win_by_fours(position, budget)).flatten();
            return plies.map_or(estimate, |plies| WIN - ply - plies);
        }

        let mut favourite = None;
        if let Some([known_depth, score, marked_cell]) = self.table.get(position.key()) {
            let score = i32::from(score as i16);
            let is_deep_enough = i32::from(known_depth) >= depth + 2 * PLY;
            let fails_high = marked_cell & AT_LEAST != 0 && score >= beta;
            let fails_low = marked_cell & AT_MOST != 0 && score <= alpha;
            if (fails_high && (score > DECIDED || is_deep_enough && is_scout))
                || (fails_low && (score < -DECIDED || is_deep_enough && is_scout))
            {
                return score;
            }
            favourite = Some(usize::from(marked_cell & (AT_LEAST - 1)));
        } else if is_free
            && self.follows_fours
            && let Some(plies) = win_by_fours(position, budget)
        {
            return WIN - ply - plies;
        }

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

        let (mut best, mut best_cell) = (ply + if is_calm { 1 } else { 4 } - WIN, 0);
        let mut rank = 0;
        while let Some(cell) = moves.pop() {
            rank += 1;
            let threat = position.threat(cell, position.mover());
            if is_free && best > -DECIDED {
                if is_calm && rank > move_limit(depth) {
                    break;
                }
                if !is_calm
                    && threat >= Threat::Four
                    && depth <= 0
                    && position.threat(cell, position.mover() ^ 1) < Threat::Four
                {
                    continue;
                }
            }
            let cost = if is_calm { PLY } else { PLY / 2 };
            let window = (alpha.max(best), beta);
            let reduction =
                if is_calm || threat >= Threat::Four { reduction(depth, rank) } else { 0 };
            let score =
                self.try_move(position, cell, depth - cost, reduction, rank == 1, window, budget);
            if score > best {
                (best, best_cell) = (score, cell);
            }
            if best >= beta || best > DECIDED || budget.is_exhausted() {
                break;
            }
        }
        self.spare_lists.push(moves);

        if !budget.is_exhausted() {
            let marks =
                if best > alpha { AT_LEAST } else { 0 } | if best < beta { AT_MOST } else { 0 };
            let cell = if best > alpha { best_cell } else { favourite.unwrap_or(best_cell) };
            self.table
                .set(position.key(), [(depth + 2 * PLY) as u16, best as u16, marks | cell as u16]);
        }
        best
    }
}

/// How far above beta an evaluation must be to stand in for a search.
fn margin(depth: i32) -> i32 {
    depth.max(0) * 100 / PLY
}

/// How many moves are tried in a calm position, once one is found that does not lose.
fn move_limit(depth: i32) -> usize {
    (4 + 2 * depth / PLY) as usize
}

/// How much less deeply a late move is searched at first.
fn reduction(depth: i32, rank: usize) -> i32 {
    let log = |n: usize| (n * n).max(1).ilog2() as i32;
    if depth < 2 * PLY { 0 } else { log((depth / PLY) as usize) * log(rank) * PLY / 16 }
}
