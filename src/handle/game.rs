//! What the classes of all games share.

/// Defines a class whose field `slot` holds a `$recorder`, with the methods of every game.
macro_rules! game_class {
    ($class:ident, $recorder:ty) => {
        #[napi(custom_finalize)]
        pub struct $class {
            slot: Slot<$recorder>,
        }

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
            pub fn empty() -> Result<Self> {
                room::check(room::SPARE).thrown().map(|()| $class { slot: Slot::EMPTY })
            }

            #[napi]
            pub fn clear(&mut self, env: &Env) {
                self.slot.hold(env, None);
            }

            #[napi]
            pub fn copy(&mut self, env: &Env, original: &$class) -> Result<()> {
                let original = original.slot.whole()?;
                room::check_new_game(original.game().grid().area()).thrown()?;
                self.slot.hold(env, Some(original.clone()));
                Ok(())
            }

            /// Tells whether the game is recorded.
            #[napi]
            pub fn load(&mut self, env: &Env, saved: Json) -> Result<bool> {
                let loaded = <$recorder>::load(&saved).thrown()?;
                let is_recorded = loaded.attempts().is_some();
                self.slot.hold(env, Some(loaded));
                Ok(is_recorded)
            }

            #[napi]
            pub fn save(&self) -> Result<Value> {
                Ok(to_value(&self.slot.whole()?.saved()))
            }

            #[napi]
            pub fn options(&self) -> Result<Value> {
                Ok(to_value(&self.slot.game()?.options()))
            }

            #[napi]
            pub fn summary(&self) -> Result<Value> {
                Ok(to_value(&self.slot.game()?.summary()))
            }

            /// A digit for each cell from `start` up to `end`.
            #[napi]
            pub fn looks(&self, start: u32, end: u32) -> Result<Digits> {
                let game = self.slot.game()?;
                let end = game.grid().area().min(end as usize);
                Ok(digits(game.looks(end.min(start as usize)..end)))
            }

            #[napi]
            pub fn ascii(&self) -> Result<String> {
                Ok(self.slot.game()?.ascii())
            }

            #[napi]
            pub fn played(&self) -> Result<u32> {
                Ok(self.slot.game()?.played() as u32)
            }

            /// The number of each `Step`.
            #[napi]
            pub fn log(&self) -> Result<Value> {
                let steps = self.slot.whole()?.game().log();
                Ok(to_value(&steps.map(|step| step.0).collect::<Vec<_>>()))
            }

            #[napi]
            pub fn travel(&mut self, forward: bool, steps: i64) -> Result<Moved> {
                self.slot.attempt(if forward { Verb::Redo } else { Verb::Undo }, [steps, 0])
            }

            #[napi]
            pub fn restart(&mut self) -> Result<()> {
                self.slot.for_restart()?.attempt((Verb::Restart, [0; 2])).thrown().map(drop)
            }

            /// Starts the recording of a new game.
            #[napi]
            pub fn record(&mut self) -> Result<()> {
                self.slot.get_mut()?.record().thrown()
            }
        }
    };
}

pub(crate) use game_class;
