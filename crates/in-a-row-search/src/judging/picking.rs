//! Picks the answer to a question out of what the generic search finds of all the moves.

use gridplay_in_a_row::Board;

use super::{Evaluation, Question, WON};
use crate::opponent::open_middle;
use crate::{Budget, Outcome, Solution, generic};

/// Each change is reported.
pub fn pick_from_survey(
    board: &Board,
    Question { lines, played, .. }: Question,
    budget: &mut Budget,
    report: &mut dyn FnMut(&Evaluation),
) -> Evaluation {
    let mut latest = Evaluation::of_ended(Solution::UNKNOWN);
    let middle = open_middle(board);
    let mut pick = |all: &Evaluation| {
        let mut moves = all.candidates.clone();
        moves.retain(|it| board.foul(it.cell(), board.turn()).is_none());
        if let Some(at) = moves.iter().position(|it| Some(it.cell()) == middle)
            && all.solution.outcome == Outcome::Unknown
        {
            moves[at].score = all.score;
            moves[..=at].rotate_right(1);
        }
        let own = played.and_then(|played| moves.iter().position(|it| it.cell() == played.cell()));
        let own = own.zip(played).map(|(at, played)| {
            let is_unproven = moves[at].solution.outcome == Outcome::Unknown;
            if is_unproven || played.solution.tells_more_than(moves[at].solution) {
                moves[at] = played.clone();
            }
            moves[at].clone()
        });
        let mut found = Evaluation::of_moves(all.solution, moves);
        found.candidates.truncate(lines);
        if let Some(own) = own.filter(|own| own.can_stand_for(&found.candidates[0])) {
            let is_won = own.solution.outcome == Outcome::Win && all.score < WON;
            let solution =
                if is_won { Solution { plies: None, ..own.solution } } else { all.solution };
            found = Evaluation::of_moves(solution, vec![own]);
        }
        found.depth = found.depth.max(latest.depth);
        if found != latest {
            report(&found);
            latest = found;
        }
    };
    let all = generic::survey(board, lines > 1, budget, &mut pick);
    pick(&all);
    latest
}
