//! Laying the mines around a first click, in this game or in a copy of it on another thread.

use super::{Layout, Minesweeper, Options, saved};
use gridplay_core::error::{Code, Error, Refusal, Result, needs_full_entry};
use gridplay_core::game::Game;
use gridplay_core::rng::Rng;

/// Where a game gets its no-guess boards, which take a solver to find.
pub trait Generator: Clone {
    /// Refuses the options that it cannot serve.
    fn check(_: Options) -> Result<()> {
        Ok(())
    }

    /// The mine cells of a board that needs no guess after a click on `start`. `None` if it finds
    /// none, or is told to `stop`.
    fn no_guess(
        options: Options,
        seed: &str,
        start: usize,
        stop: &dyn Fn() -> bool,
    ) -> Option<Vec<usize>>;
}

/// For the rules alone.
#[derive(Clone, Debug)]
pub struct NoGenerator;

impl Generator for NoGenerator {
    fn check(options: Options) -> Result<()> {
        if options.no_guess { Err(needs_full_entry("noGuess")) } else { Ok(()) }
    }

    fn no_guess(_: Options, _: &str, _: usize, _: &dyn Fn() -> bool) -> Option<Vec<usize>> {
        None
    }
}

pub fn at_random(options: Options, seed: &str, kept_clear: &[usize]) -> Layout {
    Layout::random(options.grid, options.mines, kept_clear, &mut Rng::new("mines", seed))
}

/// [`Refusal::NoGuessFailed`], for a call that returns no refusals.
pub fn no_guess_failed() -> Error {
    Code::NoGuessFailed.error("no board that needs no guess was found for this size and mine count")
}

impl<G: Generator> Minesweeper<G> {
    /// Lays the mines as a first reveal of `start` does, unless they are laid.
    pub fn lay_mines(&mut self, start: usize) -> Result<(), Refusal> {
        if self.layout.is_some() {
            return Ok(());
        }
        self.settle(start, self.search(start, &|| false))
    }

    /// Whether a reveal of `start` would have to lay the mines. A flag there keeps it from that.
    pub fn lacks_mines(&self, start: usize) -> Result<bool, Refusal> {
        match self.layout {
            Some(_) => Ok(false),
            None => self.field.reveal_targets(start).map(|_| true),
        }
    }

    /// The mines that a first reveal of `start` would lay, as text for [`Minesweeper::take_mines`].
    /// It is empty if no no-guess board is found, or if the search is told to `stop`.
    pub fn find_mines(&self, start: usize, stop: &dyn Fn() -> bool) -> String {
        self.search(start, stop).as_ref().map(saved::write_layout).unwrap_or_default()
    }

    /// Lays the mines that a copy of this game found, unless they are laid by now.
    pub fn take_mines(&mut self, start: usize, found: &str) -> Result<Result<(), Refusal>> {
        if self.layout.is_some() {
            return Ok(Ok(()));
        }
        let layout = (!found.is_empty()).then(|| saved::read_layout(self.grid(), found));
        let layout = layout.transpose()?;
        saved::check_secrets(self.rules(), true, layout.as_ref(), layout.as_ref().map(|_| start))?;
        Ok(self.settle(start, layout))
    }

    /// Whether a first reveal of `start` is sure to be refused, by earlier searches or, if it
    /// `may_search`, by a new one.
    pub fn is_known_barren(&self, start: usize, may_search: bool) -> bool {
        self.layout.is_none()
            && (self.barren.contains(&start)
                || may_search && self.search(start, &|| false).is_none())
    }

    fn search(&self, start: usize, stop: &dyn Fn() -> bool) -> Option<Layout> {
        let (options, seed) = (self.rules(), self.seed().unwrap_or_default());
        if !options.no_guess {
            return Some(at_random(options, seed, &options.kept_clear(start)));
        }
        if self.barren.contains(&start) {
            return None;
        }
        let mines = G::no_guess(options, seed, start, stop)?;
        Layout::new(options.grid, mines.into_iter().map(|cell| cell as i64)).ok()
    }

    fn settle(&mut self, start: usize, layout: Option<Layout>) -> Result<(), Refusal> {
        if layout.is_none() {
            if !self.barren.contains(&start) {
                self.barren.push(start);
            }
            return Err(Refusal::NoGuessFailed);
        }
        (self.layout, self.start) = (layout, Some(start));
        Ok(())
    }
}
