//! Trains the five-in-a-row network on the engine's games against itself.
//!
//! Each generation plays with the weights of the one before, and the first judges by patterns. Its
//! games and its model are files in a folder, so a run that is broken off goes on from its last game.

mod gradient;
mod lessons;
mod model;
mod record;
mod self_play;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{Error, Result, Write};
use std::path::Path;

use gridplay_core::rng::Rng;
use gridplay_in_a_row_search::internals::Catalogues;

use lessons::Syllabus;
use model::{BATCH, Model};
use record::{Record, Variant};
use self_play::Tables;

/// Only the latest positions are studied. Each takes about a kilobyte.
const MAX_LESSONS: usize = 1_200_000;

/// How often each is studied in a generation, on average.
const REPEATS: usize = 4;

/// How much self-play a generation has.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The number of games.
    pub games: usize,
    /// The work for each move.
    pub work: u64,
}

/// Goes on until the folder has so many generations, and returns the weights of the last.
pub fn train(
    folder: &Path,
    generations: usize,
    effort: Effort,
    report: &dyn Fn(String),
) -> Result<Vec<u8>> {
    if effort.games == 0 || effort.work == 0 {
        return Err(Error::other("the games and the work must each be 1 or more"));
    }
    fs::create_dir_all(folder)?;
    let (mut model, mut syllabus) = (None, Syllabus::default());
    let games_file = |generation| folder.join(format!("games-{generation}.txt"));
    let mut generations_read = 0;
    for generation in 1..=generations {
        let model_file = folder.join(format!("model-{generation}.bin"));
        if model_file.exists() {
            model = Some(
                Model::read(&fs::read(&model_file)?)
                    .ok_or_else(|| about(&model_file, "it is damaged"))?,
            );
            continue;
        }
        play_games(&games_file(generation), generation, effort, model.as_ref())?;
        for file in (generations_read + 1..=generation).map(games_file) {
            read_games(&file, &mut syllabus)?;
        }
        generations_read = generation;
        if REPEATS * syllabus.lessons.len() < BATCH {
            return Err(Error::other("too few positions to learn from: ask for more games"));
        }

        let mut rng = Rng::new("learning", &generation.to_string());
        let model = model.get_or_insert_with(|| Model::random(&mut rng));
        let errors = model.learn(&syllabus, REPEATS * syllabus.lessons.len(), &mut rng);
        report(format!("generation {generation}: {} positions, {errors}", syllabus.lessons.len()));
        let unfinished = model_file.with_extension("part");
        fs::write(&unfinished, model.write())?;
        fs::rename(unfinished, model_file)?;
    }
    model.map(|model| model.weights()).ok_or_else(|| Error::other("there must be a generation"))
}

fn read_games(file: &Path, syllabus: &mut Syllabus) -> Result<()> {
    let text = fs::read_to_string(file).map_err(|error| about(file, error))?;
    for (number, line) in (1..).zip(text.lines()) {
        let added = Record::read(line).and_then(|record| syllabus.add(&record));
        added.ok_or_else(|| about(file, format_args!("line {number} is damaged")))?;
    }
    syllabus.lessons.drain(..syllabus.lessons.len().saturating_sub(MAX_LESSONS));
    Ok(())
}

/// Plays the games that a file still lacks.
fn play_games(file: &Path, generation: usize, effort: Effort, model: Option<&Model>) -> Result<()> {
    let mut output = File::options().create(true).append(true).open(file)?;
    let text = fs::read_to_string(file).map_err(|error| about(file, error))?;
    // The last game may have been cut short. Windows shortens no file that is open for appending.
    let whole = text.rfind('\n').map_or(0, |end| end as u64 + 1);
    File::options().write(true).open(file)?.set_len(whole)?;
    let mut by_variant: [Tables; 3] = Default::default();
    for tables in &mut by_variant {
        tables.catalogues = Catalogues::new(model.map_or(vec![], Model::weights).into());
    }
    for game in text.matches('\n').count()..effort.games {
        let variant = match game % 20 {
            0 => Variant::ExactFive,
            1..=8 => Variant::Renju,
            _ => Variant::Freestyle,
        };
        let rng = &mut Rng::new("self-play", &format!("{generation} {game}"));
        let record = self_play::play(variant, effort.work, &mut by_variant[variant as usize], rng);
        output.write_all(format!("{record}\n").as_bytes())?;
    }
    Ok(())
}

fn about(file: &Path, problem: impl Display) -> Error {
    Error::other(format!("{}: {problem}", file.display()))
}
