//! The choices that a game starts from.

use serde::{Deserialize, Serialize};

use gridplay_core::error::{Code, Result};
use gridplay_core::grid::Grid;
use gridplay_core::phrase;

/// What the first reveal is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstClick {
    /// Nothing: the mines are laid before it.
    Any,
    /// No mine under it.
    Safe,
    /// No mine under or beside it, or only `Safe` where the mines would not fit.
    #[default]
    Opening,
}

/// What it takes to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Win {
    /// Opening every safe cell, which flags the mines.
    #[default]
    Open,
    /// Opening every safe cell and flagging every mine.
    OpenAndFlag,
}

/// What a flag does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Flags {
    /// It keeps its cell closed.
    #[default]
    Protect,
    /// It stops a reveal of its cell, but no flood.
    Soft,
    /// It stops neither a reveal nor a flood. A chord still counts it and leaves it.
    Mark,
}

/// A cell as a caller gives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// From the top.
    pub row: i64,
    /// From the left.
    pub col: i64,
}

impl Place {
    pub(super) fn of(grid: Grid, cell: usize) -> Place {
        let (row, col) = grid.coordinates(cell);
        Place { row: row as i64, col: col as i64 }
    }
}

/// Options as a caller or a save gives them. What is left out comes from the preset.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Request {
    /// `beginner` (the default), `intermediate` or `expert`.
    #[serde(skip_serializing)]
    pub preset: Option<String>,
    /// The height.
    pub rows: Option<i64>,
    /// The width.
    pub cols: Option<i64>,
    /// The number of mines.
    pub mines: Option<i64>,
    /// See [`Options::first_click`].
    pub first_click: Option<FirstClick>,
    /// See [`Options::flood`].
    pub flood: Option<bool>,
    /// See [`Options::no_guess`].
    pub no_guess: Option<bool>,
    /// See [`Options::win`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Win>,
    /// See [`Options::flags`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flags: Option<Flags>,
    /// See [`Options::start`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Place>,
}

/// Checked options, made by [`Request::check`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The size of the board.
    pub grid: Grid,
    /// The number of mines, which leaves at least one safe cell.
    pub mines: usize,
    /// What the first reveal is promised.
    pub first_click: FirstClick,
    /// Whether a cell with no mine beside it opens its neighbours.
    pub flood: bool,
    /// Whether logic alone must be able to finish the board.
    pub no_guess: bool,
    /// What it takes to win.
    pub win: Win,
    /// What a flag does.
    pub flags: Flags,
    /// The cell to lay the mines around at once, as a first reveal there would.
    pub start: Option<usize>,
}

impl Request {
    /// Fills in the defaults and checks the result.
    pub fn check(&self) -> Result<Options> {
        let invalid = |message: String| Err(Code::InvalidArgument.error(message));
        let (rows, cols, mines) = match self.preset.as_deref() {
            None | Some("beginner") => (9, 9, 10),
            Some("intermediate") => (16, 16, 40),
            Some("expert") => (16, 30, 99),
            Some(other) => return invalid(phrase!("there is no preset \"{}\"", other)),
        };
        let (rows, cols) = (self.rows.unwrap_or(rows), self.cols.unwrap_or(cols));
        let grid = Grid::new(rows, cols)?;
        let (mines, most) = (self.mines.unwrap_or(mines), grid.area() as i64 - 1);
        if !(0..=most).contains(&mines) {
            return invalid(phrase!(
                "mines must be from 0 to {} on a {} × {} board, got {}",
                most,
                rows,
                cols,
                mines
            ));
        }
        let first_click = self.first_click.unwrap_or_default();
        let no_guess = self.no_guess.unwrap_or(false);
        if no_guess && first_click == FirstClick::Any {
            return invalid(
                "with noGuess, firstClick must be \"safe\" or \"opening\", got \"any\"".to_owned(),
            );
        }
        let flood = self.flood.unwrap_or(true);
        let (win, flags) = (self.win.unwrap_or_default(), self.flags.unwrap_or_default());
        let start = self.start.map(|Place { row, col }| grid.cell(row, col)).transpose();
        let start = start.map_err(|error| error.code.error(phrase!("start.{}", &error.message)))?;
        Ok(Options { grid, mines: mines as usize, first_click, flood, no_guess, win, flags, start })
    }
}

impl Options {
    /// The cells, in ascending order, that a first reveal of `start` is promised to find empty.
    pub fn kept_clear(self, start: usize) -> Vec<usize> {
        let mut around: Vec<usize> = self.grid.neighbours(start).collect();
        around.insert(around.partition_point(|&cell| cell < start), start);
        match self.first_click {
            FirstClick::Any => Vec::new(),
            FirstClick::Opening if self.mines + around.len() <= self.grid.area() => around,
            FirstClick::Opening | FirstClick::Safe => vec![start],
        }
    }
}

impl From<Options> for Request {
    fn from(options: Options) -> Request {
        Request {
            preset: None,
            rows: Some(options.grid.rows() as i64),
            cols: Some(options.grid.cols() as i64),
            mines: Some(options.mines as i64),
            first_click: Some(options.first_click),
            flood: Some(options.flood),
            no_guess: Some(options.no_guess),
            win: Some(options.win),
            flags: Some(options.flags),
            start: options.start.map(|cell| Place::of(options.grid, cell)),
        }
    }
}
