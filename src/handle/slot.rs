//! The place of a game in its JavaScript object.

use gridplay_core::error::Code;
use gridplay_core::game::Game;
use gridplay_core::recording::{Recorder, Verb};
use gridplay_core::room;

use crate::crossing::{Moved, Result, Thrown, moved};
use crate::host::{self, Env, Error, Footprint};

/// Only a finalizer can free the object itself, so `dispose()` empties it for the next game to use.
pub struct Slot<R> {
    held: Option<R>,
    footprint: Footprint,
}

impl<R: Recorder> Slot<R> {
    pub const EMPTY: Slot<R> = Slot { held: None, footprint: Footprint::NONE };

    pub fn game(&self) -> Result<&R::Game> {
        self.get().map(R::game)
    }

    pub fn get(&self) -> Result<&R> {
        self.with_room(room::TO_READ)
    }

    /// The game, to save or copy with its history.
    pub fn whole(&self) -> Result<&R> {
        self.with_room(room::TO_COPY)
    }

    pub fn get_mut(&mut self) -> Result<&mut R> {
        self.with_room(room::TO_PLAY)?;
        self.unchecked().ok_or_else(disposed)
    }

    /// The game, to begin again. That takes no room for steps, so a game with too many gets out.
    pub fn for_restart(&mut self) -> Result<&mut R> {
        self.with_room(room::TO_READ)?;
        self.unchecked().ok_or_else(disposed)
    }

    /// The game, for a change that takes no memory.
    pub fn unchecked(&mut self) -> Option<&mut R> {
        self.held.as_mut()
    }

    /// Makes a change that may run the solver. No room is sure to be enough for that, so where
    /// memory can run out it is made to a copy.
    pub fn solve<T>(&mut self, change: impl FnOnce(&mut R) -> T) -> Result<T> {
        if !host::SOLVER_CAN_RUN_OUT {
            return self.get_mut().map(change);
        }
        let held = self.unchecked().ok_or_else(disposed)?;
        let (answer, changed) = host::all_or_nothing(|| {
            let mut copy = held.clone();
            (change(&mut copy), copy)
        });
        *held = changed;
        Ok(answer)
    }

    pub fn attempt(&mut self, verb: Verb, numbers: [i64; 2]) -> Result<Moved> {
        self.get_mut()?.attempt((verb, numbers)).thrown().map(moved)
    }

    /// Replaces the game with a new one.
    pub fn set(&mut self, env: &Env, game: R::Game) {
        self.hold(env, Some(R::new(game)));
    }

    pub fn hold(&mut self, env: &Env, held: Option<R>) {
        self.footprint.set(env, held.as_ref().map_or(0, |held| held.game().grid().area()));
        self.held = held;
    }

    /// The one check that a call has the memory that it may need.
    fn with_room(&self, need: room::Need) -> Result<&R> {
        let held = self.held.as_ref().ok_or_else(disposed)?;
        let for_steps = held.game().steps() * need.per_step;
        let for_attempts = held.attempts().unwrap_or(0) * room::PER_ATTEMPT;
        room::check(for_steps + for_attempts + need.per_cell * held.game().grid().area())
            .thrown()?;
        Ok(held)
    }
}

fn disposed() -> Error {
    host::to_error(Code::Disposed.error("the game has been disposed"))
}
