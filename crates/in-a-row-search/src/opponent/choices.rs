//! The moves at the root, ranked by ever deeper search.

use gridplay_core::rng::Rng;

use super::lookahead::Lookahead;
use super::selectivity::PLY;
use super::window::{DECIDED, WIN, Window};
use crate::Budget;
use crate::move_list::MoveList;
use crate::position::{PatternBoard, Tension};

/// The most moves that are considered.
const MAX_CHOICES: usize = 100;

#[derive(Clone, Copy)]
struct Choice {
    cell: usize,
    /// Added to the move's score, to vary play.
    bias: i32,
    appeal: i32,
}

/// The moves not yet seen to lose, best first; or the one that holds out longest.
pub struct Choices {
    ranked: Vec<Choice>,
    score: i32,
}

impl Choices {
    /// The moves worth a search, with scores that will be blurred by less than `noise`.
    pub fn new(position: &mut PatternBoard, noise: usize, rng: &mut Rng) -> Choices {
        let moves = worth_a_search(position);
        let choice = |(cell, progress, appeal)| Choice {
            cell,
            appeal,
            bias: progress + rng.below(noise) as i32,
        };
        Choices { ranked: shortlist(position, moves).map(choice).collect(), score: 0 }
    }

    /// The best move so far, and its score.
    pub fn best(&self) -> (usize, i32) {
        (self.ranked[0].cell, self.score)
    }

    /// Whether deeper search would change nothing.
    pub fn is_settled(&self) -> bool {
        self.ranked.len() == 1 || self.score.abs() > DECIDED
    }

    /// Ranks the moves by a search of so many plies. What it finds before the budget ends is kept.
    pub fn rank(
        &mut self,
        plies: i32,
        lookahead: &mut Lookahead,
        position: &mut PatternBoard,
        budget: &mut Budget,
    ) {
        let depth = (plies - 1) * PLY;
        let mut best = -WIN;
        let mut last_stand = (-WIN, self.ranked[0]);
        let mut index = 0;
        let top = self.ranked.iter().fold(i32::MIN, |top, choice| top.max(choice.appeal));
        while let Some(&Choice { cell, bias, appeal }) = self.ranked.get(index) {
            let window = Window { alpha: if index == 0 { -WIN } else { best - bias }, beta: WIN };
            let reduction = (index > 0)
                .then(|| lookahead.selectivity.root_reduction(plies, index + 1, top - appeal));
            let likely = lookahead.selectivity.aspiration(plies, self.score).filter(|_| index == 0);
            let mut search =
                |it| lookahead.try_move(position, cell, (depth, reduction), it, budget);
            let score = likely.and_then(|likely| likely.holding(search(likely)));
            let score = score.unwrap_or_else(|| search(window));
            if budget.is_exhausted() {
                break;
            }
            if score < -DECIDED {
                let choice = self.ranked.remove(index);
                if score > last_stand.0 {
                    last_stand = (score, choice);
                }
                continue;
            }
            if score > window.alpha {
                self.ranked[..=index].rotate_right(1);
                (best, self.score) = (score + bias, score);
            }
            if score > DECIDED {
                break;
            }
            index += 1;
        }
        if self.ranked.is_empty() {
            self.score = last_stand.0;
            self.ranked.push(last_stand.1);
        }
    }
}

/// The defences against a threat, or else the [`promising`] moves.
pub fn worth_a_search(position: &PatternBoard) -> MoveList {
    let mut moves = MoveList::default();
    if position.tension() == Tension::Threatened {
        position.list_defences(&mut moves);
        position.strike_fouls(&mut moves);
    }
    if moves.is_empty() { promising(position) } else { moves }
}

/// The moves worth a look. There is one, unless every move is a foul.
pub fn promising(position: &PatternBoard) -> MoveList {
    let mut moves = MoveList::default();
    position.list_promising(&mut moves);
    position.strike_fouls(&mut moves);
    if moves.is_empty() {
        position.list_legal(&mut moves);
        position.strike_fouls(&mut moves);
    }
    moves
}

/// The best-looking of some moves, best first, each with a score for its [`progress`] and its appeal.
pub fn shortlist(
    position: &mut PatternBoard,
    mut moves: MoveList,
) -> impl Iterator<Item = (usize, i32, i32)> {
    position.weigh(&mut moves);
    moves.add_appeal(|cell| 4 * progress(position, cell));
    let moves = std::iter::from_fn(move || moves.next_with_appeal());
    moves.take(MAX_CHOICES).map(|(cell, appeal)| (cell, progress(position, cell), appeal))
}

/// Shapes tell only the last few pieces of a line apart. Where lines are longer than that, this
/// rewards a move that adds to the mover's fullest windows.
fn progress(position: &PatternBoard, cell: usize) -> i32 {
    if position.rules().win_length() <= 6 || !position.touches_piece(cell) {
        return 0;
    }
    100 * (position.pressure(cell, position.mover()) + 1).ilog2() as i32
}
