//! The classes behind `Minesweeper`.

#[cfg(feature = "minesweeper")]
pub mod answers;
#[cfg(feature = "minesweeper")]
pub mod full;
mod rules;

use gridplay_core::grid::Grid;
use gridplay_minesweeper::{Layout, Minesweeper, Request, reset, reveal};

use crate::handle::prelude::*;
use crate::host::Int8Array;
use rules::rules_methods;

#[cfg(feature = "minesweeper-rules")]
game_class!(MinesweeperRulesHandle, Unrecorded<Minesweeper>);
#[cfg(feature = "minesweeper-rules")]
rules_methods!(MinesweeperRulesHandle);
