//! Reads recordings. Each is played through the recorder again, and is sound if that notes the
//! very same attempts, so what may stand in one is decided in one place.

use serde::Serialize;

use super::attempt::{Attempt, Attempts};
use super::tape::{MAX_MS, Reading, Tape};
use super::{Recordable, Recorded, Recorder, Verb};
use crate::error::Result;
use crate::phrase;
use crate::save::{Envelope, Format, Json, Version, invalid};

type Stored<G> = Envelope<<G as Recordable>::Saved, Attempts, Reading>;

/// What a recording shows, once it has been played on the expected board.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verified {
    /// The time of the last attempt.
    pub time_ms: i64,
    /// Attempts at a move, refused and undone ones too.
    pub clicks: usize,
    /// Undos and restarts that took something back.
    pub undos: usize,
    /// How often the clock was stopped.
    pub pauses: usize,
    /// Whether a computer moved.
    pub assisted: bool,
}

/// A recording's beginning, its attempts, and whether the game went on past them.
pub(super) fn read<G: Recordable>(json: &(impl Json + ?Sized)) -> Result<(G, Attempts, bool)> {
    let envelope: Stored<G> = Format::Recording.open(json)?;
    let mut game = G::restore(envelope.game, Version::of(envelope.version))?;
    match envelope.attempts {
        Some(attempts) if game.history().actions().is_empty() && envelope.clock.is_none() => {
            Ok((game, attempts, envelope.truncated == Some(true)))
        }
        _ => Err(invalid("a recording has attempts, and no steps or clock")),
    }
}

impl<G: Recordable> Recorded<G> {
    pub(super) fn restore(envelope: Stored<G>) -> Result<Recorded<G>> {
        let mut loaded = Recorded::new(G::restore(envelope.game, Version::of(envelope.version))?);
        let (attempts, clock) = match (envelope.attempts, envelope.clock, envelope.truncated) {
            (None, None, None) => return Ok(loaded),
            (Some(attempts), Some(clock), _) => (attempts, clock),
            _ => return Err(invalid("attempts and clock go together")),
        };
        let played = Recorded::play_back(loaded.beginning(), &attempts, &mut |_, _, _| ())?;
        let mut tape = played.tape.unwrap_or_default();
        tape.is_truncated = envelope.truncated == Some(true);
        let fits = || played.game.saved() == loaded.game.saved() && clock.phase == tape.clock.phase;
        if !(tape.clock.ms..=MAX_MS).contains(&clock.ms) || !(tape.is_truncated || fits()) {
            return Err(invalid("the attempts do not lead to this game and clock"));
        }
        (tape.clock, tape.changed_ms) = (clock, clock.ms);
        loaded.tape = Some(tape);
        Ok(loaded)
    }

    /// Plays a recording on the beginning of this game, never on its own board. Also gives the
    /// game after the last attempt.
    pub fn verify(&self, recording: &(impl Json + ?Sized)) -> Result<(Verified, G)> {
        let (claimed, attempts, is_truncated) = read::<G>(recording)?;
        if is_truncated {
            return Err(invalid("the game went on past the limit of a recording"));
        }
        let mut expected = self.beginning();
        if let Some(difference) = expected.difference(&claimed) {
            return Err(invalid(phrase!("it was not played with the expected {}", difference)));
        }
        let mut verified = Verified::default();
        let played = Recorded::play_back(expected, &attempts, &mut |_, attempt, has_changed| {
            let verb = attempt.call.0;
            verified.time_ms = attempt.ms;
            verified.clicks += usize::from(verb.is_click());
            verified.undos +=
                usize::from(has_changed && matches!(verb, Verb::Undo | Verb::Restart));
            verified.pauses += usize::from(verb == Verb::Pause);
            verified.assisted |= verb == Verb::Autoplay;
        })?;
        Ok((verified, played.game))
    }

    /// `watch` sees the game after each attempt, and whether that changed it.
    pub(super) fn play_back(
        beginning: G,
        attempts: &Attempts,
        watch: &mut dyn FnMut(&mut Recorded<G>, Attempt, bool),
    ) -> Result<Recorded<G>> {
        let mut recorded = Recorded::new(beginning);
        recorded.record()?;
        for (index, &attempt) in attempts.0.iter().enumerate() {
            let before = recorded.game.history().extent();
            recorded
                .repeat(index, attempt)
                .map_err(|error| invalid(phrase!("attempt {}: {}", index + 1, &error.message)))?;
            let has_changed = recorded.game.history().extent() != before;
            watch(&mut recorded, attempt, has_changed);
        }
        Ok(recorded)
    }

    fn repeat(&mut self, index: usize, attempt: Attempt) -> Result<()> {
        if self.game.would_deal(attempt.call) {
            return Err(invalid("a cell is opened, but there is no layout"));
        }
        if matches!(attempt.call, (Verb::Undo | Verb::Redo, [..0, _])) {
            return Err(invalid("its steps must be at least 0"));
        }
        let tape: &mut Tape = self.tape.get_or_insert_default();
        if attempt.ms < tape.clock.ms {
            return Err(invalid("its time runs backwards"));
        }
        tape.now = tape.clock.ms;
        tape.tick(attempt.ms);
        let _refusal = self.attempt_with(attempt.call, G::travel_unseen)?;
        let tape = self.tape.get_or_insert_default();
        match tape.attempts.0.get(index) {
            Some(noted) if noted.ms == attempt.ms => Ok(()),
            Some(_) => Err(invalid("its time is not one that the clock could show")),
            None if tape.is_truncated => Err(invalid("there are too many undos")),
            None if self.game.has_ended() => Err(invalid("the game has ended")),
            None => Err(invalid("it does nothing here")),
        }
    }
}
