//! A game of self-play, as a line of text: its variant, then a word for each move.

use std::fmt;

use gridplay_in_a_row::{Board, Overline, Player, Request};

/// The rules that are played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    Freestyle,
    ExactFive,
    Renju,
}

const VARIANTS: [(Variant, &str); 3] =
    [(Variant::Freestyle, "freestyle"), (Variant::ExactFive, "exact"), (Variant::Renju, "renju")];

impl Variant {
    pub fn empty_board(self) -> Board {
        let preset = if self == Variant::Renju { "renju" } else { "gomoku" };
        let request = Request {
            preset: Some(preset.to_owned()),
            overline: (self == Variant::ExactFive).then_some(Overline::Ignored),
            ..Request::default()
        };
        Board::new(request.check().expect("it is a preset").rules, Player::One)
    }
}

/// What a search found, for the player to move.
#[derive(Clone, Copy)]
pub struct Annotation {
    pub best: usize,
    pub score: i32,
}

pub struct Record {
    pub variant: Variant,
    /// Each cell that was played, written as `cell`, or after a search as `cell:best:score`.
    pub moves: Vec<(usize, Option<Annotation>)>,
}

impl Record {
    pub fn read(line: &str) -> Option<Record> {
        let mut words = line.split(' ');
        let name = words.next()?;
        let (variant, _) = VARIANTS.into_iter().find(|variant| variant.1 == name)?;
        let area = variant.empty_board().cells().len();
        let read_cell = |word: &str| word.parse().ok().filter(|&cell| cell < area);
        let read_move = |word: &str| {
            Some(match word.split(':').collect::<Vec<_>>()[..] {
                [cell] => (read_cell(cell)?, None),
                [cell, best, score] => {
                    let annotation =
                        Annotation { best: read_cell(best)?, score: score.parse().ok()? };
                    (read_cell(cell)?, Some(annotation))
                }
                _ => return None,
            })
        };
        Some(Record { variant, moves: words.map(read_move).collect::<Option<_>>()? })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(VARIANTS[self.variant as usize].1)?;
        self.moves.iter().try_for_each(|(cell, annotation)| match annotation {
            Some(Annotation { best, score }) => write!(out, " {cell}:{best}:{score}"),
            None => write!(out, " {cell}"),
        })
    }
}
