//! Recordings, written once for all games: each attempt with its time, its replay and its check.

mod attempt;
mod playback;
mod recorded;
mod recorder;
mod replay;
mod tape;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use attempt::{Call, Verb};
pub use playback::Verified;
pub use recorded::Recorded;
pub use recorder::{Recorder, Unrecorded};

use crate::changes::Moved;
use crate::error::Result;
use crate::game::Game;
use crate::history::Reversible;
use crate::save::Version;

/// What a game adds to be recorded, replayed and verified.
pub trait Recordable: Game + Reversible {
    /// The game inside a save or a recording.
    type Saved: Serialize + DeserializeOwned + PartialEq;

    /// The whole game, secrets included.
    fn saved(&self) -> Self::Saved;

    /// Checks what [`Recordable::saved`] gives, as strictly as play is checked.
    fn restore(saved: Self::Saved, version: Version) -> Result<Self>;

    /// Tries one of this game's moves.
    fn make(&mut self, call: Call) -> Result<Moved>;

    /// A call that takes this step.
    fn call_for(&self, action: Self::Action) -> Call;

    /// Goes back to before the first step, with no history.
    fn rewind(&mut self);

    /// A restart that no recording goes on from.
    fn restart_unrecorded(&mut self) {
        self.rewind();
    }

    /// Whether the game has ended.
    fn has_ended(&self) -> bool;

    /// What tells the beginning of this game from a `claimed` one, if anything. Secrets that
    /// depend on a player's choice are first dealt as that choice has them.
    fn difference(&mut self, claimed: &Self) -> Option<&'static str>;

    /// How many cells are open, in a game where one step can open many.
    fn opened(&self) -> usize {
        0
    }

    /// Whether the call would have to deal secrets, which a recording must bring with it.
    fn would_deal(&self, _: Call) -> bool {
        false
    }

    /// Tells the game of a replay, which has its secrets from the start, whether play has begun.
    fn show_begun(&mut self, _: bool) {}
}
