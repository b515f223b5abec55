//! Learns gomoku's weights anew, in about three minutes, and writes them into the source:
//!
//! ```sh
//! cargo run --release -p gridplay-engine --features tuning --example tune
//! ```

fn main() -> std::io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/in_a_row/search/position/tuned.rs");
    std::fs::write(path, gridplay_engine::in_a_row::search::tune())
}
