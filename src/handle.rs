//! What the classes of all games share.

use gridplay_core::recording::{Recordable, Recorded, Verb};

use crate::crossing::{Result, Thrown, moved};
use crate::host::{Account, Either, Env, Error};

/// The place of a game in its JavaScript object.
///
/// Only a finalizer can free the object itself, so `dispose()` empties it for the next game to use.
pub struct Slot<G: Recordable> {
    held: Option<Recorded<G>>,
    account: Account,
}

impl<G: Recordable + 'static> Slot<G> {
    pub const EMPTY: Slot<G> = Slot { held: None, account: Account::EMPTY };

    pub fn get(&self) -> Result<&G> {
        self.recorded().map(Recorded::game)
    }

    pub fn recorded(&self) -> Result<&Recorded<G>> {
        self.held.as_ref().ok_or_else(disposed)
    }

    /// The game, for steps: their memory is in proportion to the board and the history.
    pub fn get_mut(&mut self) -> Result<&mut Recorded<G>> {
        let held = self.held.as_mut().ok_or_else(disposed)?;
        self.account.before_steps(held.game().grid().area(), held);
        Ok(held)
    }

    /// The game, for a change that may run a solver, and so take any amount of memory.
    pub fn get_mut_to_solve(&mut self) -> Result<&mut Recorded<G>> {
        let held = self.held.as_mut().ok_or_else(disposed)?;
        self.account.before_any_change(held);
        Ok(held)
    }

    pub fn attempt(&mut self, verb: Verb, numbers: [i64; 2]) -> Result<Either<u32, String>> {
        self.get_mut()?.attempt((verb, numbers)).thrown().map(moved)
    }

    /// As `attempt`, for a move that cannot flood.
    pub fn attempt_small(&mut self, verb: Verb, numbers: [i64; 2]) -> Result<Either<u32, String>> {
        let held = self.held.as_mut().ok_or_else(disposed)?;
        self.account.before_small_step(held);
        held.attempt((verb, numbers)).thrown().map(moved)
    }

    /// Tells the time, which takes no memory.
    pub fn tick(&mut self, now: i64, is_new: bool) {
        self.held.iter_mut().for_each(|held| held.tick(now, is_new));
    }

    /// Replaces the game with a new one.
    pub fn set(&mut self, env: &Env, game: G) {
        self.hold(env, Some(Recorded::new(game)));
    }

    pub fn hold(&mut self, env: &Env, held: Option<Recorded<G>>) {
        self.account.before_holding(env, held.as_ref().map_or(0, |held| held.game().grid().area()));
        self.held = held;
    }
}

fn disposed() -> Error {
    Error::new("DISPOSED", "the game has been disposed")
}

/// Gives the class `$class`, whose field `slot` holds a game, the methods of every game.
macro_rules! shared_methods {
    ($class:ident) => {
        #[cfg(not(target_family = "wasm"))]
        impl napi::bindgen_prelude::ObjectFinalize for $class {
            fn finalize(mut self, env: Env) -> napi::Result<()> {
                self.clear(&env);
                Ok(())
            }
        }

        #[napi]
        impl $class {
            /// A handle with no game in it.
            #[napi(constructor)]
            pub fn empty() -> Self {
                $class { slot: Slot::EMPTY }
            }

            #[napi]
            pub fn clear(&mut self, env: &Env) {
                self.slot.hold(env, None);
            }

            #[napi]
            pub fn copy(&mut self, env: &Env, original: &$class) -> Result<()> {
                self.slot.hold(env, Some(original.slot.recorded()?.clone()));
                Ok(())
            }

            #[napi]
            pub fn load(&mut self, env: &Env, saved: String) -> Result<()> {
                self.slot.hold(env, Some(Recorded::load(&saved).thrown()?));
                Ok(())
            }

            #[napi]
            pub fn save(&self) -> Result<String> {
                Ok(self.slot.recorded()?.save())
            }

            /// As JSON.
            #[napi]
            pub fn options(&self) -> Result<String> {
                Ok(gridplay_core::save::to_json(&self.slot.get()?.options()))
            }

            /// As JSON.
            #[napi]
            pub fn summary(&self) -> Result<String> {
                Ok(gridplay_core::save::to_json(&self.slot.get()?.summary()))
            }

            /// A digit for each cell from `start` up to `end`.
            #[napi]
            pub fn looks(&self, start: u32, end: u32) -> Result<String> {
                let game = self.slot.get()?;
                let end = game.grid().area().min(end as usize);
                Ok(crate::crossing::digits(game.looks(end.min(start as usize)..end)))
            }

            #[napi]
            pub fn ascii(&self) -> Result<String> {
                Ok(self.slot.get()?.ascii())
            }

            #[napi]
            pub fn travel(&mut self, forward: bool, steps: i64) -> Result<Either<u32, String>> {
                self.slot.attempt(if forward { Verb::Redo } else { Verb::Undo }, [steps, 0])
            }

            #[napi]
            pub fn restart(&mut self) -> Result<()> {
                self.slot.attempt(Verb::Restart, [0; 2]).map(drop)
            }

            /// Starts the recording of a new game.
            #[napi]
            pub fn record(&mut self) -> Result<()> {
                self.slot.get_mut().map(Recorded::record)
            }

            #[napi]
            pub fn is_recorded(&self) -> Result<bool> {
                self.slot.recorded().map(Recorded::is_recorded)
            }

            #[napi]
            pub fn is_paused(&self) -> Result<bool> {
                self.slot.recorded().map(Recorded::is_paused)
            }

            #[napi]
            pub fn is_timing(&self) -> Result<bool> {
                self.slot.recorded().map(Recorded::is_timing)
            }

            /// Tells the time in milliseconds, by the same clock as before or by one that `is_new`.
            #[napi]
            pub fn tick(&mut self, now: i64, is_new: bool) {
                self.slot.tick(now, is_new);
            }

            #[napi]
            pub fn elapsed(&self) -> Result<f64> {
                Ok(self.slot.recorded()?.elapsed().thrown()? as f64)
            }

            #[napi]
            pub fn hold_clock(&mut self, pause: bool) -> Result<()> {
                self.slot.attempt(if pause { Verb::Pause } else { Verb::Resume }, [0; 2]).map(drop)
            }

            /// As JSON.
            #[napi]
            pub fn recording(&self) -> Result<String> {
                self.slot.recorded()?.recording().thrown()
            }

            /// What a recording shows on this game's board, and the summary after it, as JSON.
            #[napi]
            pub fn verify(&self, recording: String) -> Result<String> {
                let (verified, game) = self.slot.recorded()?.verify(&recording).thrown()?;
                Ok(gridplay_core::save::to_json(&(verified, game.summary())))
            }

            /// Holds the beginning of a recording, and gives the time of each index as JSON.
            #[napi]
            pub fn replay(&mut self, env: &Env, recording: String) -> Result<String> {
                let (shown, times) = Recorded::replay(&recording).thrown()?;
                let times = gridplay_core::save::to_json(&times);
                self.slot.hold(env, Some(shown));
                Ok(times)
            }

            #[napi]
            pub fn seek(&mut self, index: i64) -> Result<Either<u32, String>> {
                Ok(moved(Ok(self.slot.get_mut()?.seek(index).thrown()?)))
            }
        }
    };
}

pub(crate) use shared_methods;
