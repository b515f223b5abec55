//! Writes Connect Four's opening book into the source tree.
//!
//! `cargo run --release -p gridplay-engine --example connect_four_book`

use gridplay_engine::in_a_row::search::gravity::generate_book;

const PATH: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/src/in_a_row/search/gravity/book/connect-four.bin");

fn main() -> std::io::Result<()> {
    let mut positions = 0;
    let book = generate_book(&mut |line| {
        positions += 1;
        let moves: String = line.iter().map(|col| char::from(b'1' + col)).collect();
        println!("{positions:5} {moves}");
    });
    println!("{positions} positions in {} bytes", book.len());
    std::fs::write(PATH, book)
}
