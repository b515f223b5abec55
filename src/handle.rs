//! What the classes of all games share.

use gridplay_engine::game::Game;
use napi::Env;

use crate::crossing::Result;

/// The place of a game in its JavaScript object.
///
/// Only a finalizer can free the object itself, so `dispose()` empties it for the next game to use.
pub struct Slot<G>(Option<G>);

impl<G: Game> Slot<G> {
    pub const EMPTY: Slot<G> = Slot(None);

    pub fn get(&self) -> Result<&G> {
        self.0.as_ref().ok_or_else(disposed)
    }

    pub fn get_mut(&mut self) -> Result<&mut G> {
        self.0.as_mut().ok_or_else(disposed)
    }

    /// Replaces the game, and tells V8 about memory that it cannot see, so that it collects in time.
    pub fn set(&mut self, env: &Env, game: Option<G>) {
        let bytes = |game: &Option<G>| game.as_ref().map_or(0, |game| 512 + 3 * game.grid().area());
        // V8 does see wasm's memory, which emnapi would grow by the amount reported.
        if cfg!(not(target_family = "wasm")) {
            // A failure only loses a hint.
            let _ = env.adjust_external_memory(bytes(&game) as i64 - bytes(&self.0) as i64);
        }
        self.0 = game;
    }
}

fn disposed() -> napi::Error<&'static str> {
    napi::Error::new("DISPOSED", "the game has been disposed")
}

/// Gives the class `$class`, whose field `slot` holds a `$game`, the methods of every game.
macro_rules! shared_methods {
    ($class:ident, $game:ident) => {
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
                self.slot.set(env, None);
            }

            #[napi]
            pub fn copy(&mut self, env: &Env, original: &$class) -> Result<()> {
                self.slot.set(env, Some(original.slot.get()?.clone()));
                Ok(())
            }

            #[napi]
            pub fn load(&mut self, env: &Env, saved: String) -> Result<()> {
                self.slot.set(env, Some($game::load(&saved).thrown()?));
                Ok(())
            }

            #[napi]
            pub fn save(&self) -> Result<String> {
                Ok(self.slot.get()?.save())
            }

            /// As JSON.
            #[napi]
            pub fn options(&self) -> Result<String> {
                Ok(gridplay_engine::save::to_json(&self.slot.get()?.options()))
            }

            /// As JSON.
            #[napi]
            pub fn summary(&self) -> Result<String> {
                Ok(gridplay_engine::save::to_json(&self.slot.get()?.summary()))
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
                use gridplay_engine::history::Direction::{Back, Forward};
                let steps = usize::try_from(steps).unwrap_or(usize::MAX);
                Ok(moved(self.slot.get_mut()?.travel(if forward { Forward } else { Back }, steps)))
            }
        }
    };
}

pub(crate) use shared_methods;
