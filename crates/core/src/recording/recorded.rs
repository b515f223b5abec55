//! A game that may be recorded.

use serde::Serialize;

use super::attempt::Attempts;
use super::recorder::make_or_travel;
use super::replay::Replay;
use super::tape::{Phase, Reading, Tape};
use super::{Call, Recordable, Recorder, Verb};
use crate::changes::{Changes, Moved};
use crate::error::{Code, Refusal, Result};
use crate::game::Game;
use crate::history::Direction;
use crate::save::{Envelope, Format, Json};

/// A game, with its recording if it keeps one, or with the replay that it shows.
#[derive(Clone)]
pub struct Recorded<G: Recordable> {
    pub(super) game: G,
    pub(super) tape: Option<Box<Tape>>,
    pub(super) replay: Option<Box<Replay<G::Action>>>,
}

impl<G: Recordable> Recorder for Recorded<G> {
    type Game = G;

    fn new(game: G) -> Recorded<G> {
        Recorded { game, tape: None, replay: None }
    }

    /// A recording in the save must lead to its game.
    fn load(saved: &(impl Json + ?Sized)) -> Result<Recorded<G>> {
        let loaded = Format::Save.open(saved).and_then(Recorded::restore);
        loaded.map_err(|error| Format::Save.unreadable(error))
    }

    fn saved(&self) -> impl Serialize {
        let (Some(tape), Ok(ms)) = (&self.tape, self.elapsed()) else {
            return Format::Save.around(self.game.saved());
        };
        written(Format::Save, &self.game, tape, Some(Reading { ms, ..tape.clock }))
    }

    fn game(&self) -> &G {
        &self.game
    }

    fn off_the_record(&mut self) -> &mut G {
        &mut self.game
    }

    fn attempt(&mut self, call: Call) -> Result<Moved> {
        self.attempt_with(call, <G as Game>::travel)
    }

    fn record(&mut self) -> Result<()> {
        self.tape = Some(Box::default());
        self.note_steps_from(0);
        Ok(())
    }

    fn attempts(&self) -> Option<usize> {
        self.tape.as_ref().map(|tape| tape.attempts.0.len())
    }

    fn start_anew(&mut self) {
        self.tape.iter_mut().for_each(|tape| tape.clear());
    }
}

impl<G: Recordable> Recorded<G> {
    /// Whether the player has stopped the clock.
    pub fn is_paused(&self) -> bool {
        self.phase() == Some(Phase::Paused)
    }

    /// Whether [`Recorded::elapsed`] is growing.
    pub fn is_timing(&self) -> bool {
        self.phase() == Some(Phase::Running) && !self.game.has_ended()
    }

    pub(super) fn phase(&self) -> Option<Phase> {
        self.tape.as_ref().map(|tape| tape.clock.phase)
    }

    /// Tells the time, in milliseconds from any origin. The first time from a new clock, `is_new`
    /// keeps the difference to the old one from counting.
    pub fn tick(&mut self, now: i64, is_new: bool) {
        match &mut self.tape {
            Some(tape) if is_new => tape.now = now,
            Some(tape) => tape.tick(now),
            None => {}
        }
    }

    /// Milliseconds from the first reveal or piece to the last tick or the end, without pauses.
    pub fn elapsed(&self) -> Result<i64> {
        let tape = self.tape()?;
        Ok(if self.game.has_ended() { tape.changed_ms } else { tape.clock.ms })
    }

    pub(super) fn attempt_with(
        &mut self,
        call: Call,
        travel: fn(&mut G, Direction, usize) -> Moved,
    ) -> Result<Moved> {
        let (verb, _) = call;
        let (had_ended, before) = (self.game.has_ended(), self.game.history().extent());
        let opened = self.game.opened();
        let moved = match verb {
            Verb::Restart => {
                match self.tape {
                    Some(_) => self.game.rewind(),
                    None => self.game.restart_unrecorded(),
                }
                Ok(Changes::default())
            }
            Verb::Pause | Verb::Resume => self.tape().map(|_| Ok(Changes::default()))?,
            Verb::Autoplay => Ok(Changes::default()),
            _ => make_or_travel(&mut self.game, call, travel)?,
        };
        let Some(tape) = &mut self.tape else { return Ok(moved) };
        let after = self.game.history().extent();
        match (verb, tape.clock.phase) {
            _ if after != before => {
                if matches!(verb, Verb::Undo | Verb::Redo | Verb::Restart) {
                    // The step that ends a game may scan the board, each time that it is taken.
                    let cells = if verb == Verb::Restart || had_ended || self.game.has_ended() {
                        self.game.grid().area()
                    } else {
                        self.game.opened().abs_diff(opened)
                    };
                    tape.charge_rework(cells, after.0.abs_diff(before.0));
                }
                tape.note_change(call);
            }
            // A finished game's recording stays as it is. A replay has its mines from the start,
            // so it could not repeat a failure to find them.
            _ if had_ended || matches!(moved, Err(Refusal::NoGuessFailed)) => {}
            (Verb::Pause, Phase::Running) | (Verb::Resume, Phase::Paused) => {
                tape.note(call);
                tape.clock.phase = if verb == Verb::Pause { Phase::Paused } else { Phase::Running };
            }
            (Verb::Pause | Verb::Resume | Verb::Restart, _) => {}
            _ => tape.note(call),
        }
        Ok(moved)
    }

    /// Lets a computer `play`. Its steps are noted one by one, so no replay depends on a solver.
    pub fn assisted<T>(&mut self, play: impl FnOnce(&mut G) -> T) -> T {
        let before = self.game.history().played();
        let outcome = play(&mut self.game);
        if let Some(tape) = &mut self.tape
            && self.game.history().played() > before
        {
            tape.note((Verb::Autoplay, [0; 2]));
            self.note_steps_from(before);
        }
        outcome
    }

    /// Takes back every step and starts any recording anew, as if there had been none.
    pub fn wipe(&mut self) {
        self.game.rewind();
        self.start_anew();
    }

    /// The recording: the game as it began, and the attempts.
    pub fn recording(&self) -> Result<impl Serialize> {
        let tape = self.tape()?;
        Ok(written(Format::Recording, &self.beginning(), tape, None))
    }

    pub(super) fn beginning(&self) -> G {
        let mut game = self.game.clone();
        game.rewind();
        game
    }

    fn tape(&self) -> Result<&Tape> {
        let unrecorded = || Code::InvalidArgument.error("this needs a game with record: true");
        self.tape.as_deref().ok_or_else(unrecorded)
    }

    fn note_steps_from(&mut self, first: usize) {
        let Some(tape) = &mut self.tape else { return };
        for step in first..self.game.history().played() {
            let action = self.game.history().actions()[step];
            tape.note_change(self.game.call_for(action));
        }
    }
}

fn written<'a, G: Recordable>(
    format: Format,
    game: &G,
    tape: &'a Tape,
    clock: Option<Reading>,
) -> Envelope<G::Saved, &'a Attempts, Reading> {
    let (attempts, truncated) = (Some(&tape.attempts), tape.is_truncated.then_some(true));
    Envelope { attempts, truncated, clock, ..format.around(game.saved()) }
}
