//! Learns gomoku's weights anew, in about three minutes, and writes them into the source:
//!
//! ```sh
//! cargo run --release -p gridplay-lab --bin fit-weights
//! ```

use gridplay_lab::pattern_weights::tune;

fn main() -> std::io::Result<()> {
    let path =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../in-a-row-search/src/patterns/weights/tuned.rs");
    std::fs::write(path, tune())
}
