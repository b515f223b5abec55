//! The choices that a game starts from.

use serde::{Deserialize, Serialize};

use super::{Fouls, Overline, Player, Rules};
use gridplay_core::error::{Code, Result};
use gridplay_core::phrase;

/// Options as a caller or a save gives them. What is left out comes from the preset.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Request {
    /// `tic-tac-toe`, `four-in-a-row`, `connect-four`, `gomoku` or `renju`.
    #[serde(skip_serializing)]
    pub preset: Option<String>,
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
        let (size, gravity) = match self.preset.as_deref() {
            None => (None, false),
            Some("tic-tac-toe") => (Some([3, 3, 3]), false),
            Some("four-in-a-row") => (Some([10, 10, 4]), false),
            Some("connect-four") => (Some([6, 7, 4]), true),
            Some("gomoku" | "renju") => (Some([15, 15, 5]), false),
            Some(other) => return Err(invalid(phrase!("there is no preset \"{}\"", other))),
        };
        let required = |name: &str, given: Option<i64>, index: usize| {
            given.or(size.map(|size| size[index])).ok_or_else(|| {
                invalid(phrase!("{} is missing: give a preset, or rows, cols and winLength", name))
            })
        };
        let fouls =
            if self.preset.as_deref() == Some("renju") { Fouls::Refuse } else { Fouls::None };
        let rules = Rules::new(
            required("rows", self.rows, 0)?,
            required("cols", self.cols, 1)?,
            required("winLength", self.win_length, 2)?,
            self.gravity.unwrap_or(gravity),
            self.overline.unwrap_or_default(),
        )?
        .with_fouls(self.fouls.unwrap_or(fouls))?;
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
        }
    }
}
