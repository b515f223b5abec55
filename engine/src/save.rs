//! The envelope around every save: `{"format": "gridplay", "version": 1, "game": …}`.

use serde::{Deserialize, Serialize};

use crate::error::{Code, Error, Result};
use crate::history::{Direction, Reversible};

const FORMAT: &str = "gridplay";
const VERSION: u64 = 1;

/// Read first and alone, as a newer version may have changed everything else.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<Game> {
    format: String,
    version: u64,
    game: Game,
}

/// JSON for one of the engine's own types, none of which can fail to serialize.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Reads JSON, and reports a fault in it under `code`.
pub fn from_json<'a, T: Deserialize<'a>>(json: &'a str, code: Code) -> Result<T> {
    crate::json::read(json).map_err(|fault| code.error(fault))
}

pub(crate) fn write(game: impl Serialize) -> String {
    to_json(&Envelope { format: FORMAT.to_owned(), version: VERSION, game })
}

/// Opens the envelope, and has `restore` check what it holds.
pub(crate) fn read<'a, Saved: Deserialize<'a>, Game>(
    text: &'a str,
    restore: impl FnOnce(Saved) -> Result<Game>,
) -> Result<Game> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let open = || {
        let Header { format, version } = from_json(text, Code::InvalidSave)?;
        if format != FORMAT {
            return Err(invalid(format!("format must be \"{FORMAT}\", got \"{format}\"")));
        }
        if version != VERSION {
            let advice = if version > VERSION { "; update gridplay" } else { "" };
            return Err(invalid(format!(
                "it has version {version}, and this release reads version {VERSION}{advice}"
            )));
        }
        restore(from_json::<Envelope<Saved>>(text, Code::InvalidSave)?.game)
    };
    open().map_err(|error| invalid(format!("the save cannot be loaded: {error}")))
}

pub(crate) fn invalid(message: impl AsRef<str>) -> Error {
    Code::InvalidSave.error(message)
}

/// Plays a saved history, whose steps `read` turns into actions, then takes back the last `undone`.
pub(crate) fn replay<G: Reversible>(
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
pub(crate) fn write_steps(steps: impl Iterator<Item = (char, usize)>) -> String {
    let mut text = String::new();
    for (letter, number) in steps {
        text.push(letter);
        text.push_str(&number.to_string());
        text.push(' ');
    }
    text.pop();
    text
}
