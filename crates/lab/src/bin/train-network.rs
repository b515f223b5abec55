//! Trains the five-in-a-row network, and writes its weights into the source. See `docs/network.md`.

use std::path::Path;

use gridplay_lab::gomoku_network::{Effort, train};

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../in-a-row-search/data/network.bin");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, generations, games, work] = &arguments[..] else {
        return Err("give a folder, the generations, the games of each and the work a move".into());
    };
    let number = |text: &str| text.parse().map_err(|_| format!("`{text}` is not a whole number"));
    let (generations, games, work): (usize, _, _) =
        (number(generations)?, number(games)?, number(work)?);
    let effort = Effort { games, work: work as u64 };
    let weights = train(Path::new(folder), generations, effort, &|it| println!("{it}"))?;
    Ok(std::fs::write(WEIGHTS, weights)?)
}
