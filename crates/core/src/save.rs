//! The envelope around every save and recording: `{"format": "gridplay", "version": 2, "game": …}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error, Result};
use crate::history::{Direction, Reversible};
use crate::recording::{Attempts, Reading, Recordable};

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
pub(crate) struct Envelope<Game> {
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
    pub clock: Option<Reading>,
}

/// JSON for one of the engine's own types, none of which can fail to serialize.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Reads JSON, and reports a fault in it under `code`.
pub fn from_json<'a, T: Deserialize<'a>>(json: &'a str, code: Code) -> Result<T> {
    crate::json::read(json).map_err(|fault| code.error(fault))
}

impl Format {
    fn name(self) -> &'static str {
        if self == Format::Save { "gridplay" } else { "gridplay-recording" }
    }

    pub(crate) fn around<Game>(self, game: Game) -> Envelope<Game> {
        let format = self.name().to_owned();
        Envelope { format, version: VERSION, game, attempts: None, truncated: None, clock: None }
    }

    /// Checks the format and version, and reads the rest.
    pub(crate) fn open<Game: DeserializeOwned>(self, text: &str) -> Result<Envelope<Game>> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let Header { format, version } = from_json(text, Code::InvalidSave)?;
        if format != self.name() {
            return Err(invalid(format!("format must be \"{}\", got \"{format}\"", self.name())));
        }
        if !(1..=VERSION).contains(&version) {
            let advice = if version > VERSION { "; update gridplay" } else { "" };
            return Err(invalid(format!(
                "it has version {version}, and this release reads versions 1 to {VERSION}{advice}"
            )));
        }
        from_json(text, Code::InvalidSave)
    }

    /// The error that any fault in such a text becomes.
    pub(crate) fn unreadable(self, cause: &Error) -> Error {
        let noun = if self == Format::Save { "save" } else { "recording" };
        invalid(format!("the {noun} cannot be loaded: {cause}"))
    }
}

/// The save of a game, without any recording of it.
pub fn write(game: &impl Recordable) -> String {
    to_json(&Format::Save.around(game.saved()))
}

/// The game in a save, without any recording of it.
pub fn read<G: Recordable>(text: &str) -> Result<G> {
    let game = Format::Save
        .open(text)
        .and_then(|Envelope { game, version, .. }| G::restore(game, Version::of(version)));
    game.map_err(|error| Format::Save.unreadable(&error))
}

/// A fault in a save or a recording.
pub fn invalid(message: impl AsRef<str>) -> Error {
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
        let fault = |cause: &str| invalid(format!("step {}: {cause} (\"{step}\")", index + 1));
        let mut chars = step.chars();
        let (Some(letter), Ok(number)) = (chars.next(), chars.as_str().parse()) else {
            return Err(fault("expected a letter and a number"));
        };
        let action = read(game, letter, number).map_err(|error| fault(&error.message))?;
        game.perform(action).map_err(|refusal| fault(refusal.name()))?;
    }
    for _ in 0..undone {
        game.travel(Direction::Back, 1)
            .map_err(|_| invalid(format!("undone is {undone}, more than there are steps")))?;
    }
    Ok(())
}

/// A history as [`replay`] reads it: a letter and a number for each step, such as `r40 f3`.
pub fn write_steps(steps: impl Iterator<Item = (char, usize)>) -> String {
    let mut text = String::new();
    for (letter, number) in steps {
        text.push(letter);
        text.push_str(&number.to_string());
        text.push(' ');
    }
    text.pop();
    text
}
