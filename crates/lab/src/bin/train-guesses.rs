//! Learns the weights for Minesweeper's guesses anew, in about twenty minutes and 2 GB of memory,
//! and writes them into the source:
//!
//! ```sh
//! cargo run --release -p gridplay-lab --bin train-guesses -- FOLDER
//! ```
//!
//! The games are kept in the folder, so a run that was stopped goes on from its last batch. Empty
//! the folder after a change to the solver.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use gridplay_lab::guess_network::{GameTree, Settings, fit, play};

/// The batches of each round, which is played by the weights of the round before.
const ROUNDS: [usize; 3] = [6, 13, 19];
const BATCH: usize = 10_000;

const SETTINGS: Settings =
    Settings { epochs: 8, rate: 0.008, decay: 0.02, trust: 0.4, contrast: 0.03 };

fn main() -> io::Result<()> {
    let folder = std::env::args().nth(1).filter(|it| !it.starts_with('-')).map(PathBuf::from);
    let folder = folder.ok_or_else(|| io::Error::other("name a folder to keep the games in"))?;
    fs::create_dir_all(&folder)?;
    let (mut games, mut weights) = (Vec::new(), Vec::new());
    for batches in ROUNDS {
        for _ in 0..batches {
            games.extend(batch(&folder, games.len(), &weights)?);
        }
        let (training, held_out) = games.split_at(games.len() - games.len() / 8);
        let report;
        (weights, report) = fit(training, held_out, &SETTINGS);
        println!("{} games: {report}", games.len());
    }
    fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../minesweeper-solver/src/weights.bin"),
        weights,
    )
}

/// The games from number `first`, which are played unless the folder has them.
fn batch(folder: &Path, first: usize, weights: &[u8]) -> io::Result<Vec<GameTree>> {
    let path = folder.join(format!("{first}.games"));
    if !path.exists() {
        let draft = path.with_extension("part");
        let mut file = BufWriter::new(File::create(&draft)?);
        (first..first + BATCH).try_for_each(|number| play(number, weights).write(&mut file))?;
        file.flush()?;
        fs::rename(draft, &path)?;
    }
    let mut file = BufReader::new(File::open(&path)?);
    let games: io::Result<_> = (0..BATCH).map(|_| GameTree::read(&mut file)).collect();
    games.map_err(|error| io::Error::other(format!("{} is damaged: {error}", path.display())))
}
