//! A game that may be recorded. Every change goes through here, so none can be missed.

use super::replay::Replay;
use super::tape::{Phase, Reading, Tape};
use super::{Call, Recordable, Verb};
use crate::changes::{Changes, Moved};
use crate::error::{Code, Refusal, Result};
use crate::game::Game;
use crate::history::Direction;
use crate::save::{Envelope, Format, to_json};

/// A game, with its recording if it keeps one, or with the replay that it shows.
#[derive(Clone)]
pub struct Recorded<G: Recordable> {
    pub(super) game: G,
    pub(super) tape: Option<Box<Tape>>,
    pub(super) replay: Option<Box<Replay<G::Action>>>,
}

impl<G: Recordable> Recorded<G> {
    /// A game that keeps no recording.
    pub fn new(game: G) -> Recorded<G> {
        Recorded { game, tape: None, replay: None }
    }

    /// Starts a new game's recording. Steps that it was made with are attempts at time 0.
    pub fn record(&mut self) {
        self.tape = Some(Box::default());
        self.note_steps_from(0);
    }

    /// The game, to read.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game, for a change that is no step, such as laying its mines or a reset.
    pub fn off_the_record(&mut self) -> &mut G {
        &mut self.game
    }

    /// Whether the game keeps a recording, or shows one.
    pub fn is_recorded(&self) -> bool {
        self.tape.is_some()
    }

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

    /// Tries a move, an undo, a redo, a restart, a pause or its end.
    pub fn attempt(&mut self, call: Call) -> Result<Moved> {
        self.attempt_with(call, <G as Game>::travel)
    }

    pub(super) fn attempt_with(
        &mut self,
        call: Call,
        travel: fn(&mut G, Direction, usize) -> Moved,
    ) -> Result<Moved> {
        let (verb, [steps, _]) = call;
        let (had_ended, before) = (self.game.has_ended(), self.game.history().extent());
        let opened = self.game.opened();
        let steps = usize::try_from(steps).unwrap_or(usize::MAX);
        let moved = match verb {
            Verb::Undo => travel(&mut self.game, Direction::Back, steps),
            Verb::Redo => travel(&mut self.game, Direction::Forward, steps),
            Verb::Restart => {
                match self.tape {
                    Some(_) => self.game.rewind(),
                    None => self.game.restart_unrecorded(),
                }
                Ok(Changes::default())
            }
            Verb::Pause | Verb::Resume => self.tape().map(|_| Ok(Changes::default()))?,
            Verb::Autoplay => Ok(Changes::default()),
            _ => self.game.make(call)?,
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

    /// Starts any recording anew, once the game has begun another board or round.
    pub fn start_anew(&mut self) {
        self.tape.iter_mut().for_each(|tape| tape.clear());
    }

    /// Takes back every step and starts any recording anew, as if there had been none.
    pub fn wipe(&mut self) {
        self.game.rewind();
        self.start_anew();
    }

    /// The recording as JSON: the game as it began, and the attempts.
    pub fn recording(&self) -> Result<String> {
        let tape = self.tape()?;
        Ok(written(Format::Recording, &self.beginning(), tape, None))
    }

    /// The game's save, with the attempts and the clock's reading if it is recorded.
    pub fn save(&self) -> String {
        let (Some(tape), Ok(ms)) = (&self.tape, self.elapsed()) else { return self.game.save() };
        written(Format::Save, &self.game, tape, Some(Reading { ms, ..tape.clock }))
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

fn written(format: Format, game: &impl Recordable, tape: &Tape, clock: Option<Reading>) -> String {
    let (attempts, truncated) = (Some(tape.attempts.clone()), tape.is_truncated.then_some(true));
    to_json(&Envelope { attempts, truncated, clock, ..format.around(game.saved()) })
}
