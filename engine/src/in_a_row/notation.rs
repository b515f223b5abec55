//! Moves as text. With gravity a move is a column from 1 (`4453`). Without, it is a column in
//! letters and a row from the bottom (`h8 i9`); after `z` come `aa`, `ab` and so on.

use std::iter::Peekable;

use super::names::{WIDEST_IN_DIGITS, letters};
use super::{InARow, Options};
use crate::error::{Refusal, Result};
use crate::game::Game;
use crate::text::{self, Line, is_letter, is_separator};

impl InARow {
    /// A game in which these moves have been played. Titles may stand above them.
    pub fn from_moves(options: Options, moves: &str) -> Result<InARow> {
        let mut game = InARow::new(options);
        let has_moves = |line: &Line| !is_title(*line, options.rules.gravity());
        // Words alone are a mistake, not a title: reading them as moves says where.
        let titles = text::lines(moves).position(|line| has_moves(&line)).unwrap_or(0);
        for line in text::lines(moves).skip(titles) {
            Reader { line, chars: line.chars().peekable(), end: 1 }.play_all(&mut game)?;
        }
        Ok(game)
    }
}

/// Whether a line begins with a word and holds nothing that looks like a move.
fn is_title(line: Line, gravity: bool) -> bool {
    let (mut word, mut has_word, mut labelled) = (0, false, false);
    for (_, c) in line.chars() {
        if c.is_ascii_digit() {
            // `Game 2` is a title, but `Moves: 44` and `Moves h8` may not be.
            let may_be_move = if gravity { labelled } else { matches!(word, 1 | 2) };
            if may_be_move || !has_word {
                return false;
            }
        }
        // One character of another script can be a whole word.
        word = if is_letter(c) { word + if c.is_ascii() { 1 } else { 3 } } else { 0 };
        has_word |= word >= 3;
        labelled |= c == ':';
    }
    has_word
}

struct Reader<'a, Chars: Iterator<Item = (usize, char)>> {
    line: Line<'a>,
    chars: Peekable<Chars>,
    /// The column after the last character read.
    end: usize,
}

impl<Chars: Iterator<Item = (usize, char)>> Reader<'_, Chars> {
    fn play_all(mut self, game: &mut InARow) -> Result<()> {
        let gravity = game.options.rules.gravity();
        loop {
            while self.take(is_separator).is_some() {}
            let Some(&(column, first)) = self.chars.peek() else { return Ok(()) };
            if !gravity && first.is_ascii_digit() {
                self.skip_move_number(column)?;
                continue;
            }
            let moved = if gravity {
                game.drop_into(self.column(game)? as i64)?
            } else {
                game.play(self.cell(game)?)
            };
            if let Err(refusal) = moved {
                let cause = match refusal {
                    Refusal::GameOver => "the game is over",
                    Refusal::ColumnFull => "the column is full",
                    Refusal::Forbidden => "it is a foul",
                    _ => "the cell is occupied",
                };
                let number = game.board().moves().len() + 1;
                return Err(self.line.error(column, format!("move {number} is refused: {cause}")));
            }
            self.take(|c| c == '-');
        }
    }

    /// Passes over the `12.` in `12. h8 i9`.
    fn skip_move_number(&mut self, column: usize) -> Result<()> {
        while self.take(|c| c.is_ascii_digit()).is_some() {}
        match self.take(|c| c == '.' || c == ')') {
            Some(_) => Ok(()),
            None => Err(self.line.unexpected(column, "a move such as a1")),
        }
    }

    fn column(&mut self, game: &InARow) -> Result<usize> {
        let cols = game.grid().cols();
        let (digits, advice) =
            if cols <= WIDEST_IN_DIGITS { (1, "") } else { (9, ", with spaces between moves") };
        Ok(self.number(digits, cols, &format!("a column from 1 to {cols}{advice}"))? - 1)
    }

    fn cell(&mut self, game: &InARow) -> Result<usize> {
        let (rows, cols) = (game.grid().rows(), game.grid().cols());
        let expected = format!("a column from a to {}", letters(cols - 1));
        let letter = |c: char| c.is_ascii_lowercase().then(|| c as u32 - 'a' as u32 + 1);
        let col = self.numeral(26, 6, letter, cols, &expected)? - 1;
        let row = rows - self.number(9, rows, &format!("a row from 1 to {rows}"))?;
        Ok(row * cols + col)
    }

    fn number(&mut self, digits: usize, most: usize, expected: &str) -> Result<usize> {
        self.numeral(10, digits, |c| c.to_digit(10), most, expected)
    }

    /// Reads up to `digits` digits in some base, which must make a number from 1 to `most`.
    fn numeral(
        &mut self,
        base: usize,
        digits: usize,
        digit: fn(char) -> Option<u32>,
        most: usize,
        expected: &str,
    ) -> Result<usize> {
        let column = self.chars.peek().map_or(self.end, |&(column, _)| column);
        let typed: String = (0..digits).map_while(|_| self.take(|c| digit(c).is_some())).collect();
        match typed.chars().filter_map(digit).fold(0, |sum, digit| sum * base + digit as usize) {
            _ if typed.is_empty() => Err(self.line.unexpected(column, expected)),
            value if (1..=most).contains(&value) => Ok(value),
            _ => Err(self.line.error(column, format!("expected {expected}, got \"{typed}\""))),
        }
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let (column, c) = self.chars.next_if(|&(_, c)| wanted(c))?;
        self.end = column + 1;
        Some(c)
    }
}
