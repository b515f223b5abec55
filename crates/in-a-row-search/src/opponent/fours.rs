//! Victory by continuous fours: every move leaves the opponent one reply, until one leaves none.

use super::selectivity::Selectivity;
use crate::Budget;
use crate::patterns::Threat;
use crate::position::{PatternBoard, Tension};

/// In how many plies the mover wins by fours, if a short search finds a way. Without gravity only.
pub fn win_by_fours(position: &mut PatternBoard, budget: &mut Budget) -> Option<i32> {
    go_on(position, None, &mut { Selectivity::of(position).most_fours }, budget)
}

/// Whether the mover can make two threats at once, against an opponent with no four to gain time
/// with. That wins in 5 plies.
pub fn has_winning_fork(position: &PatternBoard) -> bool {
    let mover = position.mover();
    let has_fork = if position.is_black(mover) {
        let mut forks = position.cells_with(mover, Threat::FourThree);
        position.has(mover, Threat::FourThree) && forks.any(|cell| !position.is_foul(cell, mover))
    } else {
        position.has(mover, Threat::FourThree) || position.has(mover, Threat::DoubleThree)
    };
    has_fork && !position.has(mover ^ 1, Threat::Four)
}

fn go_on(
    position: &mut PatternBoard,
    last: Option<usize>,
    fours_left: &mut u32,
    budget: &mut Budget,
) -> Option<i32> {
    let mover = position.mover();
    let mut cells = [0; 8];
    let mut count = 0;
    // Against Black any four may win, if its block is a foul.
    let least = if position.is_black(mover ^ 1) { Threat::Four } else { Threat::FourAndMore };
    match position.tension() {
        Tension::Wins(_, plies) => return Some(plies.into()),
        Tension::Block(cell) if position.threat(cell, mover) >= Threat::Four => {
            (cells[0], count) = (cell, 1);
        }
        Tension::Block(_) | Tension::Lost(_) => return None,
        _ if has_winning_fork(position) => return Some(5),
        _ if !position.has(mover, least) => return None,
        _ => {
            // A four that does not build on the last one could have come before it.
            let builds_on =
                |&cell: &usize| last.is_none_or(|last| position.are_in_line(last, cell));
            let fours = position
                .cells_with(mover, least)
                .filter(builds_on)
                .filter(|&cell| !position.is_foul(cell, mover));
            for (slot, cell) in cells.iter_mut().zip(fours) {
                *slot = cell;
                count += 1;
            }
        }
    }
    for &cell in &cells[..count] {
        if *fours_left == 0 || !budget.spend(2 * position.move_work()) {
            return None;
        }
        *fours_left -= 1;
        position.play(cell);
        let plies = match position.tension() {
            Tension::Block(reply) => {
                position.play(reply);
                let plies = go_on(position, Some(cell), fours_left, budget);
                position.undo();
                plies
            }
            Tension::Lost(_) => Some(1),
            _ => None,
        };
        position.undo();
        if let Some(plies) = plies {
            return Some(plies + 2);
        }
    }
    None
}
