//! A handle is the Rust side of a game's JavaScript object. Each game has two classes of them, one
//! for `gridplay/rules` and one for `gridplay`. napi-rs has no generic classes, so macros write what
//! they share.

mod game;
mod recording;
mod slot;

/// The macros, and the names that they use.
pub mod prelude {
    pub use gridplay_core::error::Code;
    pub use gridplay_core::game::Game;
    pub use gridplay_core::recording::{Recorded, Recorder, Unrecorded, Verb};
    pub use gridplay_core::room;
    pub use gridplay_core::save::from_json;

    pub(crate) use super::game::game_class;
    pub(crate) use super::recording::recording_methods;
    pub use super::slot::Slot;
    pub use crate::crossing::{Moved, Result, Thrown, digits, moved};
    pub use crate::host::{Digits, Env, Json, Value, all_or_nothing, napi, to_value};
}
