//! What the classes of all games share.

use gridplay_engine::game::Game;

use crate::crossing::Result;
use crate::host::{Account, Env, Error};

/// The place of a game in its JavaScript object.
///
/// Only a finalizer can free the object itself, so `dispose()` empties it for the next game to use.
pub struct Slot<G> {
    game: Option<G>,
    account: Account,
}

impl<G: Game + 'static> Slot<G> {
    pub const EMPTY: Slot<G> = Slot { game: None, account: Account::EMPTY };

    pub fn get(&self) -> Result<&G> {
        self.game.as_ref().ok_or_else(disposed)
    }

    /// The game, for steps: their memory is in proportion to the board and the history.
    pub fn get_mut(&mut self) -> Result<&mut G> {
        let game = self.game.as_mut().ok_or_else(disposed)?;
        self.account.before_steps(game.grid().area(), game);
        Ok(game)
    }

    /// The game, for a change that may run a solver, and so take any amount of memory.
    pub fn get_mut_to_solve(&mut self) -> Result<&mut G> {
        let game = self.game.as_mut().ok_or_else(disposed)?;
        self.account.before_any_change(game);
        Ok(game)
    }

    /// Replaces the game.
    pub fn set(&mut self, env: &Env, game: Option<G>) {
        self.account.before_holding(env, game.as_ref().map_or(0, |game| game.grid().area()));
        self.game = game;
    }
}

fn disposed() -> Error {
    Error::new("DISPOSED", "the game has been disposed")
}

/// Gives the class `$class`, whose field `slot` holds a `$game`, the methods of every game.
macro_rules! shared_methods {
    ($class:ident, $game:ident) => {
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
