//! What a piece on an empty cell would make, and what that is worth. Nothing here knows a board.

mod cell_state;
mod pattern;
mod shape;
mod threat;
mod weights;

pub use cell_state::{CellState, CodebookEntry};
pub use pattern::Pattern;
pub use shape::{LineBits, Shape, stretch};
pub use threat::Threat;
pub use weights::{MAX_COUNTED, PAIRS, SCORE_DIVISOR, Weights, pair, pairs_among};
