//! A bound with no search, from Allis's *claimeven*: the opponent answers each move on top of it.
//!
//! That gives the opponent every even cell that is not yet playable. The playable even cells come
//! in pairs when the number of empty cells is even, so a move on one is answered on another. If no
//! line can be made from all the remaining cells, the mover cannot win.

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::geometry::Geometry;

/// The most that the mover can score, if following up shows that it is no win.
#[inline(always)]
pub fn ceiling<B: Bits>(geometry: &Geometry<B>, position: &Bitboard<B>) -> Option<i32> {
    let unplayable = geometry.cells & !position.occupied & !position.playable(geometry);
    let mut claimed = geometry.even;
    if position.empties % 2 == 1 {
        // An odd threat makes up for the parity: in its column the opponent claims the odd cells,
        // and wins before the top one, which would have no answer.
        let odd_threats = position.their_threats & unplayable & !geometry.even;
        if !odd_threats.any() {
            return None;
        }
        claimed = claimed ^ geometry.column(geometry.col(odd_threats));
    }
    let theirs = position.theirs() | claimed & unplayable;
    let reachable = geometry.cells & geometry.up_to(position.their_threats & theirs);
    let own = reachable & !theirs;

    // A line straight above one of the opponent's comes too late.
    let in_time = geometry.sideways(
        #[inline(always)]
        |step| geometry.lines(own, step) & geometry.up_to(geometry.lines(theirs, step)),
    );
    if (in_time | geometry.lines(own, 1)).any() {
        return None;
    }
    let loses = geometry.sideways(|step| geometry.lines(theirs, step)).any();
    Some(if loses { -1 - (geometry.cells ^ reachable).count() / 2 } else { 0 })
}
