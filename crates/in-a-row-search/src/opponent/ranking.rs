//! The best few moves, each with a score and a line of its own (multi-PV search).

use gridplay_in_a_row::Board;

use super::choices::{shortlist, worth_a_search};
use super::lookahead::Lookahead;
use super::selectivity::PLY;
use super::window::{DECIDED, WIN, Window};
use super::{MAX_DEPTH, open_middle};
use crate::Budget;
use crate::move_list::MoveList;
use crate::patterns::Threat;
use crate::position::PatternBoard;
use crate::transpositions::Transpositions;

#[derive(Clone)]
struct Ranked {
    /// Of a move below the best few, an upper bound. `-WIN` before any search.
    score: i32,
    line: Vec<usize>,
    is_shortlisted: bool,
}

/// Every move that is no foul, best first, as of the last search that was finished.
pub struct Ranking {
    moves: Vec<Ranked>,
    depth: i32,
    /// The best score of the last search and of the one before.
    tops: [i32; 2],
    pub is_by_network: bool,
}

impl Ranking {
    pub fn new(board: &Board, position: &mut PatternBoard, table: &mut Transpositions) -> Ranking {
        position.consult_network();
        table.start(position.empty_cells(), None);
        let mut moves = Vec::new();
        let mut is_listed = vec![false; position.rules().grid().area()];
        let mut list = |cell: usize, is_shortlisted| {
            if !std::mem::replace(&mut is_listed[cell], true) {
                moves.push(Ranked { score: -WIN, line: vec![cell], is_shortlisted });
            }
        };
        if let Some(middle) = open_middle(board) {
            let grid = board.rules().grid();
            list(middle, true);
            grid.neighbours(middle).for_each(|cell| list(cell, false));
        } else {
            let moves = worth_a_search(position);
            shortlist(position, moves).for_each(|(cell, ..)| list(cell, true));
        }
        let mut others = MoveList::default();
        position.list_legal(&mut others);
        position.strike_fouls(&mut others);
        position.weigh(&mut others);
        others.for_each(|cell| list(cell, false));
        Ranking {
            moves,
            depth: 0,
            tops: [position.evaluate(); 2],
            is_by_network: position.consults_network(),
        }
    }

    /// The plies of the last search that was finished.
    pub fn depth(&self) -> u32 {
        self.depth as u32
    }

    /// How far the scores are above the mean of the last two searches. They swing from one to the
    /// next, since the sides take turns to have the last move.
    pub fn swing(&self) -> i32 {
        let [last, before] = self.tops;
        if last.abs().max(before.abs()) > DECIDED { 0 } else { (last - before) / 2 }
    }

    /// Each move's score and line. Before any search, all have the score of the position.
    pub fn moves(&self) -> impl Iterator<Item = (i32, Vec<usize>)> {
        self.moves.iter().map(|ranked| {
            (if self.depth > 0 { ranked.score } else { self.tops[0] }, ranked.line.clone())
        })
    }

    /// Searches a ply deeper for the best `lines` of the moves that are open. Tells whether it did:
    /// the budget may end first, or more depth be of no use.
    pub fn deepen(
        &mut self,
        board: &Board,
        position: &mut PatternBoard,
        (lines, is_open): (usize, &dyn Fn(usize) -> bool),
        table: &mut Transpositions,
        budget: &mut Budget,
    ) -> bool {
        let mut open = self.moves.iter().filter(|ranked| is_open(ranked.line[0])).take(lines);
        let is_decided = |ranked: &Ranked| ranked.score != -WIN && ranked.score.abs() > DECIDED;
        if self.depth == MAX_DEPTH || open.all(|ranked| is_decided(ranked) && ranked.is_shortlisted)
        {
            return false;
        }
        position.consult_network();
        let plies = self.depth + 1;
        let mut lookahead = Lookahead::new(position, true, table);
        let (mut best, mut rest) = (Vec::<Ranked>::new(), Vec::new());
        for (index, ranked) in self.moves.iter().enumerate() {
            let (mut ranked, cell) = (ranked.clone(), ranked.line[0]);
            let alpha = best.get(lines - 1).map_or(-WIN, |last| last.score);
            if !is_open(cell) || (alpha > -WIN && !ranked.is_shortlisted) {
                rest.push(Ranked { score: -WIN, ..ranked });
                continue;
            }
            if position.threat(cell, 0) == Threat::Five {
                ranked.score = WIN - 1;
            } else if !is_decided(&ranked) || (ranked.score < 0 && alpha < ranked.score) {
                let reduction = (alpha > -WIN)
                    .then(|| lookahead.selectivity.root_reduction(plies, index + 1, 0));
                let (depth, window) = ((plies - 1) * PLY, Window { alpha, beta: WIN });
                ranked.score =
                    lookahead.try_move(position, cell, (depth, reduction), window, budget);
                if budget.is_exhausted() {
                    return false;
                }
                if ranked.score > alpha {
                    ranked.line = lookahead.line(board, position, cell);
                } else if ranked.score > DECIDED {
                    // That it wins no sooner than the others is no sign that it wins.
                    ranked.score = 0;
                }
            }
            if let Some(middle) = best.first().filter(|_| open_middle(board).is_some()) {
                ranked.score = ranked.score.min(middle.score);
            }
            if ranked.score > alpha {
                ranked.is_shortlisted = true;
                let place = best.iter().take_while(|other| other.score >= ranked.score).count();
                best.insert(place, ranked);
            } else {
                rest.push(ranked);
            }
        }
        self.tops = [best.first().map_or(-WIN, |top| top.score), self.tops[0]];
        best.append(&mut rest);
        (self.moves, self.depth) = (best, plies);
        true
    }
}
