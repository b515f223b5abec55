//! Principal variation search with a transposition table. It estimates, and proves nothing.

use std::ops::Neg;

use gridplay_in_a_row::Board;

use super::fours::{has_winning_fork, win_by_fours};
use super::history::History;
use super::memo::{Memo, Outlook};
use super::selectivity::{Kind, PLY, Selectivity};
use super::window::{DECIDED, WIN, Window};
use crate::Budget;
use crate::move_list::MoveList;
use crate::position::{PatternBoard, Tension};
use crate::transpositions::Transpositions;

/// The longest line of play that is followed, which bounds the recursion.
const MAX_PLIES: usize = 100;

/// The work of looking a position up.
const RECALL_WORK: u64 = 4;

/// What one search keeps from node to node.
pub struct Lookahead<'a> {
    table: &'a mut Transpositions,
    history: Option<History>,
    spare_lists: Vec<MoveList>,
    /// Whether forks and sequences of fours are seen past the horizon.
    sees_combinations: bool,
    pub selectivity: &'static Selectivity,
}

impl<'a> Lookahead<'a> {
    /// The table must have been started.
    pub fn new(
        position: &PatternBoard,
        sees_combinations: bool,
        table: &'a mut Transpositions,
    ) -> Self {
        let sees_combinations = sees_combinations && !position.rules().gravity();
        let selectivity = Selectivity::of(position);
        Lookahead {
            table,
            history: selectivity.history_appeals.map(|appeals| History::new(position, appeals)),
            spare_lists: Vec::new(),
            sees_combinations,
            selectivity,
        }
    }

    /// The score of a move, which means nothing once the budget has ended. With a `reduction`, the
    /// move must beat alpha in cheaper searches to earn a full one.
    pub fn try_move(
        &mut self,
        position: &mut PatternBoard,
        cell: usize,
        (depth, reduction): (i32, Option<i32>),
        window: Window,
        budget: &mut Budget,
    ) -> i32 {
        let (mover, ply, key) = (position.mover(), position.ply(), position.key_after(Some(cell)));
        let mut is_played = false;
        let mut search = |depth, window: Window| {
            if !budget.spend(RECALL_WORK) {
                return 0;
            }
            // Playing a move costs far more than recalling what came of it, or of its forced reply.
            let memo = self.recall(key, ply + 1);
            let recalled = memo.and_then(|memo| match memo.outlook {
                Outlook::Forced => {
                    let reply = position.step_key(Some(memo.cell), mover ^ 1);
                    let after = self.recall(key ^ reply, ply + 2)?;
                    after.stands_in(depth, window, self.selectivity)
                }
                _ => memo.stands_in(depth, window.for_opponent(), self.selectivity).map(Neg::neg),
            });
            recalled.unwrap_or_else(|| {
                if !std::mem::replace(&mut is_played, true) {
                    budget.spend(position.move_work());
                    position.play(cell);
                }
                -self.search(position, memo, depth, window.for_opponent(), budget)
            })
        };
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
        if is_played {
            position.undo();
        }
        score
    }

    /// A move from the position on `board`, and the play that its search expects.
    pub fn line(&self, board: &Board, position: &mut PatternBoard, cell: usize) -> Vec<usize> {
        let (mut board, mut line, mut next) = (board.clone(), Vec::new(), Some(cell));
        while let Some(cell) = next.take()
            && board.foul(cell, board.turn()).is_none()
            && board.place(cell).is_ok()
        {
            line.push(cell);
            if !board.is_over() {
                position.play(cell);
                next = match (position.tension(), self.recall(position.key(), position.ply())) {
                    (Tension::Wins(cell, _) | Tension::Block(cell) | Tension::Lost(cell), _) => {
                        Some(cell)
                    }
                    (_, Some(memo)) if memo.is_at_least => Some(memo.cell),
                    _ => None,
                };
            }
        }
        (0..position.ply()).for_each(|_| position.undo());
        line
    }

    #[inline(always)]
    fn recall(&self, key: u64, ply: usize) -> Option<Memo> {
        self.table.get(key).map(|entry| Memo::unpack(entry).later(-(ply as i32)))
    }

    fn glance(&self, position: &mut PatternBoard, budget: &mut Budget) -> Memo {
        let win_now = WIN - position.ply() as i32;
        let over = |score| Memo::new(Outlook::Over, score);
        let outlook = match position.tension() {
            Tension::Wins(_, plies) => return over(win_now - i32::from(plies)),
            Tension::Lost(_) => return over(2 - win_now),
            _ if position.empty_cells() == 0 || position.ply() >= MAX_PLIES => return over(0),
            Tension::Block(cell) => return Memo { cell, ..Memo::new(Outlook::Forced, 0) },
            _ if self.sees_combinations && has_winning_fork(position) => return over(win_now - 5),
            Tension::Threatened => Outlook::Threatened,
            Tension::Calm => Outlook::Calm,
        };
        budget.spend(position.judging_work());
        let estimate = position.evaluate().clamp(-DECIDED / 2, DECIDED / 2);
        Memo { may_win_by_fours: self.sees_combinations, ..Memo::new(outlook, estimate) }
    }

    fn search(
        &mut self,
        position: &mut PatternBoard,
        memo: Option<Memo>,
        depth: i32,
        window: Window,
        budget: &mut Budget,
    ) -> i32 {
        let mut memo = memo.unwrap_or_else(|| self.glance(position, budget));
        let mut score = memo.stands_in(depth, window, self.selectivity);
        if score.is_none() && std::mem::take(&mut memo.may_win_by_fours) {
            if let Some(plies) = win_by_fours(position, budget) {
                memo = Memo::new(Outlook::Over, WIN - position.ply() as i32 - plies);
            }
            score = memo.stands_in(depth, window, self.selectivity);
        }
        let score = score.unwrap_or_else(|| match memo.outlook {
            Outlook::Forced => self.try_move(position, memo.cell, (depth, None), window, budget),
            _ => self.try_moves(position, &mut memo, depth, window, budget),
        });
        if !budget.is_exhausted() {
            self.table.set(position.key(), memo.later(position.ply() as i32).pack());
        }
        score
    }

    /// The best score among the moves, which also goes into the memo.
    fn try_moves(
        &mut self,
        position: &mut PatternBoard,
        memo: &mut Memo,
        depth: i32,
        window: Window,
        budget: &mut Budget,
    ) -> i32 {
        let (is_calm, mover) = (memo.outlook == Outlook::Calm, position.mover());
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        moves.clear();
        if is_calm {
            position.list_promising(&mut moves);
        } else {
            position.list_defences(&mut moves);
        }
        position.weigh(&mut moves);
        if let Some(history) = &self.history {
            history.weigh(position, &mut moves);
        }
        budget.spend(10 + position.judging_work() / 2 + moves.len() as u64 / 2);
        let [top, second] = moves.top_appeals();
        if memo.was_searched() {
            moves.prefer(memo.cell);
        }

        // Under a threat, the moves that are not listed lose in 4 plies.
        let mut best = (position.ply() as i32 + if is_calm { 1 } else { 4 } - WIN, 0);
        let (mut rank, mut tried) = (0, [0; 8]);
        while let Some((cell, appeal)) = moves.next_with_appeal() {
            self.table.prefetch(position.key_after(Some(cell)));
            let (may_prune, lag) = (best.0 > -DECIDED, top - appeal);
            if may_prune && self.selectivity.is_too_late(is_calm, depth, rank + 1, lag) {
                break;
            }
            if position.is_foul(cell, mover) {
                continue;
            }
            if let Some(slot) = tried.get_mut(rank) {
                *slot = cell as u16;
            }
            rank += 1;
            let kind = Kind::of(position, cell, is_calm);
            if may_prune && kind == Kind::Delay && depth <= 2 * PLY {
                continue;
            }
            let left = depth - self.selectivity.cost(kind, appeal - second);
            let window = Window { alpha: window.alpha.max(best.0), ..window };
            let deficit = window.alpha - memo.estimate;
            let reduction =
                (rank > 1).then(|| self.selectivity.reduction(kind, depth, rank, lag, deficit));
            let score = self.try_move(position, cell, (left, reduction), window, budget);
            if score > best.0 {
                best = (score, cell);
            }
            if score >= window.beta || score > DECIDED || budget.is_exhausted() {
                break;
            }
        }
        self.spare_lists.push(moves);
        if best.0 >= window.beta && depth > 0 && rank > 0 {
            if let Some(history) = &mut self.history {
                history.note(position, best.1, &tried[..tried.len().min(rank - 1)], depth);
            }
            best.0 = self.selectivity.discounted(best.0, window.beta, true);
        }
        // With nothing but fouls to play, Black passes.
        let (score, cell) = if is_calm && rank == 0 { (0, 0) } else { best };
        if score > window.alpha || !memo.was_searched() {
            memo.cell = cell;
        }
        (memo.score, memo.depth) = (score, depth);
        (memo.is_at_least, memo.is_at_most) = (score > window.alpha, score < window.beta);
        score
    }
}
