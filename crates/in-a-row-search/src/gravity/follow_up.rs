//! A bound with no search, from Allis's *claimeven*: the opponent answers each move on top of it.
//!
//! That gives the opponent every even cell that is not yet playable. The playable even cells come
//! in pairs when the number of empty cells is even, so a move on one is answered on another. If no
//! line can be made from all the remaining cells, the mover cannot win.

use super::bits::Bits;
use super::position::Position;
use super::shape::Shape;

/// The most that the mover can score, if following up shows that it is no win.
#[inline(always)]
pub fn ceiling<B: Bits>(shape: &Shape<B>, position: &Position<B>) -> Option<i32> {
    let unplayable = shape.cells & !position.occupied & !position.playable(shape);
    let mut claimed = shape.even;
    if position.empties % 2 == 1 {
        // An odd threat makes up for the parity: in its column the opponent claims the odd cells,
        // and wins before the top one, which would have no answer.
        let odd_threats = position.their_threats & unplayable & !shape.even;
        if !odd_threats.any() {
            return None;
        }
        claimed = claimed ^ shape.column(shape.col(odd_threats));
    }
    let theirs = position.theirs() | claimed & unplayable;
    let reachable = shape.cells & shape.up_to(position.their_threats & theirs);
    let own = reachable & !theirs;

    // A line straight above one of the opponent's comes too late.
    let in_time = shape.sideways(
        #[inline(always)]
        |step| shape.lines(own, step) & shape.up_to(shape.lines(theirs, step)),
    );
    if (in_time | shape.lines(own, 1)).any() {
        return None;
    }
    let loses = shape.sideways(|step| shape.lines(theirs, step)).any();
    Some(if loses { -1 - (shape.cells ^ reachable).count() / 2 } else { 0 })
}
