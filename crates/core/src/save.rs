//! The envelope around every save and recording: `{"format": "gridplay", "version": 2, "game": …}`.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error, Result};
use crate::history::{Direction, Reversible};
use crate::phrase;
use crate::phrase::Part;
use crate::recording::Recordable;
use crate::room;

const VERSION: u64 = 2;

/// The version of the format that a text was written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// It has an older reading of renju's threes, and no word of whether a seed was given.
    One,
    /// The one that is written now.
    Two,
}

impl Version {
    /// For a number that [`Format::open`] has let pass.
    pub(crate) fn of(number: u64) -> Version {
        if number == 1 { Version::One } else { Version::Two }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Save,
    Recording,
}

/// Read first and alone, as a newer version may have changed everything else.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Envelope<Game, Attempts, Clock> {
    pub format: String,
    pub version: u64,
    /// In a save as it stands, in a recording as it began.
    pub game: Game,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempts: Option<Attempts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub truncated: Option<bool>,
    /// Only in a save.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
}

/// JSON for one of the engine's own types, none of which can fail to serialize.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// JSON, as text or as the values that a host has parsed it into.
pub trait Json {
    /// Its value, or what is wrong with it. Every struct in it must deny unknown fields.
    fn read<T: DeserializeOwned>(&self) -> Result<T, String>;

    /// Some fields of its object, before it is read.
    fn peek<T: DeserializeOwned>(&self) -> Result<T, String> {
        self.read()
    }
}

impl<Text: AsRef<str> + ?Sized> Json for Text {
    fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        let text = self.as_ref().trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        serde_json::from_str(text).map_err(|fault| fault.to_string())
    }
}

/// Reads JSON, and reports a fault in it under `code`.
pub fn from_json<T: DeserializeOwned>(json: &(impl Json + ?Sized), code: Code) -> Result<T> {
    json.read().map_err(|fault| code.error(fault))
}

impl Format {
    fn name(self) -> &'static str {
        if self == Format::Save { "gridplay" } else { "gridplay-recording" }
    }

    pub(crate) fn around<G, A, C>(self, game: G) -> Envelope<G, A, C> {
        let format = self.name().to_owned();
        Envelope { format, version: VERSION, game, attempts: None, truncated: None, clock: None }
    }

    /// Checks the format and version, and reads the rest.
    pub(crate) fn open<Whole: DeserializeOwned>(
        self,
        json: &(impl Json + ?Sized),
    ) -> Result<Whole> {
        let Header { format, version } = json.peek().map_err(invalid)?;
        if format != self.name() {
            return Err(invalid(phrase!(
                "format must be \"{}\", got \"{}\"",
                self.name(),
                &format
            )));
        }
        if !(1..=VERSION).contains(&version) {
            let advice = if version > VERSION { "; update gridplay" } else { "" };
            return Err(invalid(phrase!(
                "it has version {}, and this release reads versions 1 to {}{}",
                version.min(i64::MAX as u64) as i64,
                VERSION as i64,
                advice
            )));
        }
        from_json(json, Code::InvalidSave)
    }

    /// The error that any fault in such a text becomes. A lack of memory is no fault of its own.
    pub(crate) fn unreadable(self, cause: Error) -> Error {
        if cause == room::exhausted() {
            return cause;
        }
        let noun = if self == Format::Save { "save" } else { "recording" };
        invalid(phrase!("the {} cannot be loaded: {}", noun, &cause.message))
    }
}

/// The game in a save, without any recording of it, and whether the save has one.
pub fn read<G: Recordable>(json: &(impl Json + ?Sized)) -> Result<(G, bool)> {
    let restore = |envelope: Envelope<G::Saved, IgnoredAny, IgnoredAny>| {
        let Envelope { game, version, attempts, clock, truncated, .. } = envelope;
        let is_recorded = attempts.is_some() || clock.is_some() || truncated.is_some();
        Ok((G::restore(game, Version::of(version))?, is_recorded))
    };
    Format::Save.open(json).and_then(restore).map_err(|error| Format::Save.unreadable(error))
}

/// A fault in a save or a recording.
pub fn invalid(message: impl Into<String>) -> Error {
    Code::InvalidSave.error(message)
}

/// Plays a saved history, whose steps `read` turns into actions, then takes back the last `undone`.
pub fn replay<G: Reversible>(
    game: &mut G,
    steps: &str,
    undone: u32,
    read: impl Fn(&G, char, i64) -> Result<G::Action>,
) -> Result<()> {
    for (index, step) in steps.split_ascii_whitespace().enumerate() {
        let fault = |cause: &str| invalid(phrase!("step {}: {} (\"{}\")", index + 1, cause, step));
        let mut chars = step.chars();
        let (Some(letter), Ok(number)) = (chars.next(), chars.as_str().parse::<i32>()) else {
            return Err(fault("expected a letter and a number"));
        };
        let action = read(game, letter, number.into()).map_err(|error| fault(&error.message))?;
        game.perform(action).map_err(|refusal| fault(refusal.name()))?;
    }
    for _ in 0..undone {
        game.travel(Direction::Back, 1).map_err(|_| {
            invalid(phrase!("undone is {}, more than there are steps", i64::from(undone)))
        })?;
    }
    Ok(())
}

/// A history as [`replay`] reads it: a letter and a number for each step, such as `r40 f3`.
pub fn write_steps(steps: impl ExactSizeIterator<Item = (char, usize)>) -> String {
    let mut text = String::with_capacity(steps.len() * "r4194303 ".len());
    for (letter, number) in steps {
        text.push(letter);
        Part::from(number).add_to(&mut text);
        text.push(' ');
    }
    text.pop();
    text
}
