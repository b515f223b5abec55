//! The choices that a game starts from.

use serde::{Deserialize, Serialize};

use super::{Fouls, Opening, Overline, Player, Rules, Variant};
use gridplay_core::error::{Code, Result};
use gridplay_core::phrase;

/// A name, the rows, columns and winning length, and the variant.
const PRESETS: [(&str, [u8; 3], Variant); 9] = [
    ("tic-tac-toe", [3, 3, 3], Variant::Standard),
    ("four-in-a-row", [10, 10, 4], Variant::Standard),
    ("connect-four", [6, 7, 4], Variant::Standard),
    ("gomoku", [15, 15, 5], Variant::Standard),
    ("renju", [15, 15, 5], Variant::Standard),
    ("vanishing-tic-tac-toe", [3, 3, 3], Variant::Vanishing),
    ("caro", [15, 15, 5], Variant::Caro),
    ("connect6", [19, 19, 6], Variant::Connect6),
    ("ultimate-tic-tac-toe", [9, 9, 3], Variant::Ultimate),
];

/// Options as a caller or a save gives them. What is left out comes from the preset.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Request {
    /// The height.
    pub rows: Option<i64>,
    /// The width.
    pub cols: Option<i64>,
    /// See [`Rules::win_length`].
    pub win_length: Option<i64>,
    /// See [`Rules::gravity`].
    pub gravity: Option<bool>,
    /// See [`Rules::overline`].
    pub overline: Option<Overline>,
    /// See [`Options::first_player`].
    pub first_player: Option<i64>,
    /// See [`Rules::fouls`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fouls: Option<Fouls>,
    /// See [`Variant`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    /// See [`Opening`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
    /// What the other options start from.
    #[serde(skip_serializing)]
    pub preset: Option<String>,
}

/// Checked options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The rules of every round.
    pub rules: Rules,
    /// Who opens the first round.
    pub first_player: Player,
}

impl Request {
    /// Fills in the defaults and checks the result.
    pub fn check(&self) -> Result<Options> {
        let invalid = |message: String| Code::InvalidArgument.error(message);
        let name = self.preset.as_deref().unwrap_or_default();
        let preset = PRESETS.iter().find(|preset| preset.0 == name);
        if preset.is_none() && self.preset.is_some() {
            return Err(invalid(phrase!("there is no preset \"{}\"", name)));
        }
        let size = |name: &str, given: Option<i64>, index: usize| {
            given.or(preset.map(|preset| preset.1[index].into())).ok_or_else(|| {
                invalid(phrase!("{} is missing: give a preset, or rows, cols and winLength", name))
            })
        };
        let (rows, cols) = (size("rows", self.rows, 0)?, size("cols", self.cols, 1)?);
        let win_length = size("winLength", self.win_length, 2)?;
        let gravity = self.gravity.unwrap_or(name == "connect-four");
        let overline = self.overline.or((name == "caro").then_some(Overline::Ignored));
        let rules = Rules::new(rows, cols, win_length, gravity, overline.unwrap_or_default())?
            .with(
                self.fouls.or((name == "renju").then_some(Fouls::Refuse)).unwrap_or_default(),
                self.variant.or(preset.map(|preset| preset.2)).unwrap_or_default(),
                self.opening.unwrap_or_default(),
            )?;
        let first_player = Player::new("firstPlayer", self.first_player.unwrap_or(1))?;
        Ok(Options { rules, first_player })
    }
}

impl From<Options> for Request {
    fn from(Options { rules, first_player }: Options) -> Request {
        Request {
            preset: None,
            rows: Some(rules.grid().rows() as i64),
            cols: Some(rules.grid().cols() as i64),
            win_length: Some(rules.win_length() as i64),
            gravity: Some(rules.gravity()),
            overline: Some(rules.overline()),
            first_player: Some(first_player as i64),
            fouls: Some(rules.fouls()),
            variant: Some(rules.variant),
            opening: Some(rules.opening),
        }
    }
}
