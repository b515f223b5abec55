//! Writes a part of Connect Four's opening book into `book.bin`, and keeps the other.
//!
//! `cargo run --release -p gridplay-lab --bin connect-four-book -- lines`
//!
//! `cargo run --release -p gridplay-lab --bin connect-four-book -- outcomes JOURNAL`
//!
//! A run that was stopped goes on from the answers in the file JOURNAL.

use std::collections::HashMap;
use std::error::Error;
use std::fs::File;
use std::io::{Read, Write};

use gridplay_in_a_row_search::internals::book::OUTCOMES_LENGTH;
use gridplay_lab::connect_four_book::{AnswerJournal, generate_lines, generate_outcomes};

const BOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../in-a-row-search/data/book.bin");

/// A line for each answer: the question's number, and `true` or `false`.
struct JournalFile {
    file: File,
    answers: HashMap<u64, bool>,
}

impl JournalFile {
    fn open(path: &str) -> Result<JournalFile, Box<dyn Error>> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        // The last answer may have been cut short.
        let whole = text.rfind('\n').map_or(0, |end| end + 1);
        let rest = text[whole..].trim_start_matches(|c: char| c.is_ascii_digit());
        if " true".starts_with(rest) || " false".starts_with(rest) {
            text.truncate(whole);
        }
        let mut answers = HashMap::new();
        for (number, line) in (1..).zip(text.lines()) {
            let (question, answer) = line
                .split_once(' ')
                .and_then(|(question, answer)| question.parse().ok().zip(answer.parse().ok()))
                .ok_or_else(|| format!("line {number} of {path} is not an answer"))?;
            answers.insert(question, answer);
        }
        File::options().write(true).open(path)?.set_len(text.len() as u64)?;
        Ok(JournalFile { file, answers })
    }
}

impl AnswerJournal for JournalFile {
    fn answer(&mut self, question: u64, search: &mut dyn FnMut() -> bool) -> bool {
        if let Some(&answer) = self.answers.get(&question) {
            return answer;
        }
        let answer = search();
        let line = format!("{question} {answer}\n");
        self.file.write_all(line.as_bytes()).expect("the journal cannot be written");
        self.answers.insert(question, answer);
        if self.answers.len().is_multiple_of(1000) {
            println!("{} answers", self.answers.len());
        }
        answer
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let print = &mut |line: &[u8]| {
        println!("{}", line.iter().map(|col| char::from(b'1' + col)).collect::<String>());
    };
    let (place, bytes) = match &args[..] {
        [part] if part == "lines" => (1, generate_lines(print)),
        [part, path] if part == "outcomes" => (0, generate_outcomes(&mut JournalFile::open(path)?)),
        _ => return Err("name a part: `lines`, or `outcomes` and a file for its journal".into()),
    };
    println!("{} bytes", bytes.len());
    // Read last, as a run for the other part may have ended meanwhile.
    let book = std::fs::read(BOOK)?;
    let mut parts: [&[u8]; 2] =
        book.split_at_checked(OUTCOMES_LENGTH).ok_or("book.bin is cut short")?.into();
    parts[place] = &bytes;
    Ok(std::fs::write(BOOK, parts.concat())?)
}
