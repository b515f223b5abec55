//! What the classes of `gridplay` add for recordings.

/// Gives a class that holds a `Recorded` its clock, its recording and its replay.
macro_rules! recording_methods {
    ($class:ident) => {
        #[napi]
        impl $class {
            #[napi]
            pub fn is_paused(&self) -> Result<bool> {
                self.slot.get().map(Recorded::is_paused)
            }

            #[napi]
            pub fn is_timing(&self) -> Result<bool> {
                self.slot.get().map(Recorded::is_timing)
            }

            /// Tells the time in milliseconds, by the same clock as before or by one that `is_new`.
            #[napi]
            pub fn tick(&mut self, now: i64, is_new: bool) {
                self.slot.unchecked().into_iter().for_each(|held| held.tick(now, is_new));
            }

            #[napi]
            pub fn elapsed(&self) -> Result<f64> {
                Ok(self.slot.get()?.elapsed().thrown()? as f64)
            }

            #[napi]
            pub fn hold_clock(&mut self, pause: bool) -> Result<()> {
                self.slot.attempt(if pause { Verb::Pause } else { Verb::Resume }, [0; 2]).map(drop)
            }

            #[napi]
            pub fn recording(&self) -> Result<Value> {
                Ok(to_value(&self.slot.whole()?.recording().thrown()?))
            }

            /// What a recording shows on this game's board, and the summary after it.
            #[napi]
            pub fn verify(&self, recording: Json) -> Result<Value> {
                let expected = self.slot.whole()?;
                let (verified, game) = all_or_nothing(|| expected.verify(&recording)).thrown()?;
                Ok(to_value(&(verified, game.summary())))
            }

            /// Holds the beginning of a recording, and gives the time of each index.
            #[napi]
            pub fn replay(&mut self, env: &Env, recording: Json) -> Result<Value> {
                let (shown, times) = Recorded::replay(&recording).thrown()?;
                let times = to_value(&times);
                self.slot.hold(env, Some(shown));
                Ok(times)
            }

            #[napi]
            pub fn seek(&mut self, index: i64) -> Result<Moved> {
                Ok(moved(Ok(self.slot.get_mut()?.seek(index).thrown()?)))
            }
        }
    };
}

pub(crate) use recording_methods;
