//! The rules of Minesweeper.

mod action;
mod attempts;
mod face;
mod field;
mod files;
mod flood;
mod game;
mod journal;
mod laying;
mod layout;
mod marks;
mod options;
mod retrace;
mod saved;
mod stats;

pub use attempts::{reset, reveal};
pub use face::{Face, View};
pub use field::Status;
pub use files::{read_mbf, write_mbf, write_text};
pub use game::Minesweeper;
pub use laying::{Generator, NoGenerator, no_guess_failed};
pub use layout::Layout;
pub use marks::Mark;
pub use options::{FirstClick, Flags, Options, Place, Request, Win};
pub use retrace::Uncovering;
pub use stats::Stats;
