//! Whose turn it is, now and at the other steps of the history.

use super::{InARow, Player};
use gridplay_core::history::Direction;

impl InARow {
    /// Whether the round goes on with a move of this player's.
    pub fn is_turn_of(&self, player: Player) -> bool {
        !self.is_over() && self.board().turn() == player
    }

    /// Who was to move before a step. Only the last can be other than a ply, so the turn alternates.
    pub(super) fn turn_at(&self, index: usize) -> Player {
        if index.is_multiple_of(2) { self.first_turn } else { self.first_turn.other() }
    }

    /// How many steps away the nearest other turn of a player is. Back, that is 0 if they had none.
    /// Forward, it is all the undone steps if none of them leads to one.
    pub fn steps_to_turn(&self, player: Player, direction: Direction) -> usize {
        let played = self.history.played();
        let is_theirs = |index| self.turn_at(index) == player;
        match direction {
            Direction::Back => (1..=played).find(|steps| is_theirs(played - steps)).unwrap_or(0),
            Direction::Forward => self.history.undone().min(1 + usize::from(is_theirs(played))),
        }
    }
}
