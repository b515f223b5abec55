//! Where the turns begin among the steps of the history.

use super::{InARow, Player};
use gridplay_core::history::Direction;

impl InARow {
    /// How many steps away the start of the nearest other turn of a player is. Back, that is 0 if
    /// they had none. Forward, it is all the undone steps if none of them leads to one.
    pub fn steps_to_turn(&self, player: Player, direction: Direction) -> usize {
        let (played, actions) = (self.history.played(), self.history.actions());
        let is_theirs = |index: usize| actions.get(index).is_some_and(|it| it.turn == player);
        let starts_turn = |&index: &usize| is_theirs(index) && !is_theirs(index.wrapping_sub(1));
        match direction {
            Direction::Back => played - (0..played).rfind(starts_turn).unwrap_or(played),
            Direction::Forward => {
                (played + 1..actions.len()).find(starts_turn).unwrap_or(actions.len()) - played
            }
        }
    }
}
