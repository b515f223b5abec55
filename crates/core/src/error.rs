//! The two ways a call can fail: a mistake in the calling code, or a move that the rules refuse.

use std::fmt;
use std::ops::Deref;

use crate::phrase;

/// In bytes.
const LONGEST_MESSAGE: usize = 500;

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// A value that makes no sense for the call.
    InvalidArgument,
    /// A row or column that is not on the board.
    OutOfBounds,
    /// Something past a stated limit.
    TooLarge,
    /// A board, position or move list that cannot be read or cannot occur.
    InvalidBoard,
    /// A save that cannot be read or breaks the rules.
    InvalidSave,
    /// No no-guess board was found, in a call that has no refusal to say so.
    NoGuessFailed,
    /// The game was used after it was freed.
    Disposed,
}

impl Code {
    /// The name that callers match on.
    pub fn name(self) -> &'static str {
        match self {
            Code::InvalidArgument => "INVALID_ARGUMENT",
            Code::OutOfBounds => "OUT_OF_BOUNDS",
            Code::TooLarge => "TOO_LARGE",
            Code::InvalidBoard => "INVALID_BOARD",
            Code::InvalidSave => "INVALID_SAVE",
            Code::NoGuessFailed => Refusal::NoGuessFailed.name(),
            Code::Disposed => "DISPOSED",
        }
    }

    /// An error of this kind. A message that quotes a long input is cut short.
    pub fn error(self, message: impl Into<String>) -> Error {
        self.with(message.into())
    }

    #[inline(never)]
    fn with(self, mut message: String) -> Error {
        let end = (0..=LONGEST_MESSAGE).rfind(|&end| message.is_char_boundary(end));
        message.truncate(end.unwrap_or(0));
        Error(Box::new(Cause { code: self, message }))
    }
}

/// A mistake in the calling code or its input. The game is unchanged.
///
/// It is one pointer, since the code that passes results on is a good part of a wasm module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Cause>);

impl Deref for Error {
    type Target = Cause;

    fn deref(&self) -> &Cause {
        &self.0
    }
}

/// What an [`Error`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// The kind of mistake.
    pub code: Code,
    /// Names the argument, its value and what is allowed.
    pub message: String,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The error for an option that `gridplay/rules` lacks.
pub fn needs_full_entry(option: &str) -> Error {
    Code::InvalidArgument
        .error(phrase!("{} needs the class from 'gridplay', not 'gridplay/rules'", option))
}

/// A value, or a mistake in the calling code.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why the rules refuse a move. Nothing changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// The cell holds a piece.
    Occupied,
    /// The column has no room left.
    ColumnFull,
    /// With gravity, nothing is under the cell.
    Floating,
    /// The move would be a foul.
    Forbidden,
    /// In ultimate tic-tac-toe, the cell is not in a small board that may be played.
    WrongBoard,
    /// The opening has no such move at this point.
    WrongPhase,
    /// The cell is already open.
    Revealed,
    /// A flag protects the cell.
    Flagged,
    /// The cell is not a number with exactly that many flags, or closed cells, and something to do.
    CannotChord,
    /// The bounded search found no board that logic alone can finish.
    NoGuessFailed,
    /// Fewer steps were played than asked for.
    NothingToUndo,
    /// Fewer steps were undone than asked for.
    NothingToRedo,
}

impl Refusal {
    /// The name that callers match on.
    #[inline(never)]
    pub fn name(self) -> &'static str {
        match self {
            Refusal::GameOver => "GAME_OVER",
            Refusal::Occupied => "OCCUPIED",
            Refusal::ColumnFull => "COLUMN_FULL",
            Refusal::Floating => "FLOATING",
            Refusal::Forbidden => "FORBIDDEN",
            Refusal::WrongBoard => "WRONG_BOARD",
            Refusal::WrongPhase => "WRONG_PHASE",
            Refusal::Revealed => "REVEALED",
            Refusal::Flagged => "FLAGGED",
            Refusal::CannotChord => "CANNOT_CHORD",
            Refusal::NoGuessFailed => "NO_GUESS_FAILED",
            Refusal::NothingToUndo => "NOTHING_TO_UNDO",
            Refusal::NothingToRedo => "NOTHING_TO_REDO",
        }
    }
}
