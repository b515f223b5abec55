//! Moves as text. With gravity a move is a column from 1 (`4453`). Without, it is a column in
//! letters and a row from the bottom (`h8 i9`); after `z` come `aa`, `ab` and so on. Where
//! the rules have one, `pass` is a move too.

use std::iter::Peekable;

use super::names::{WIDEST_IN_DIGITS, letters};
use super::title::is_title;
use super::{InARow, Options};
use crate::error::{Refusal, Result};
use crate::game::Game;
use crate::text::{self, Line, is_separator, tokens};

impl InARow {
    /// A game in which these moves have been played. Titles may stand above them.
    pub fn from_moves(options: Options, moves: &str) -> Result<InARow> {
        let mut game = InARow::new(options);
        let has_moves = |line: Line| !line.is_blank() && !is_title(&line.plain(), options.rules);
        // Words alone are a mistake, not a title: reading them as moves says where.
        let titles = text::lines(moves).position(has_moves).unwrap_or(0);
        let lines = text::lines(moves).skip(titles);
        for line in lines.clone() {
            Reader { line, chars: line.chars().peekable(), end: 1 }.play_all(&mut game)?;
        }
        if options.rules.gravity() {
            refuse_score(lines, game.grid().cols())?;
        }
        Ok(game)
    }
}

/// With gravity `1-1` is two moves or a score. It is moves if all come in such pairs, but for one
/// at the end.
fn refuse_score<'a>(lines: impl Iterator<Item = Line<'a>>, cols: usize) -> Result<()> {
    let digits = if cols > WIDEST_IN_DIGITS { 3 } else { 1 };
    let is_one = |text: &str| text.len() <= digits && text.bytes().all(|c| c.is_ascii_digit());
    let (mut pair, mut all_paired) = (None, true);
    for line in lines {
        for token in tokens(&line.plain()) {
            let is_pair = token.split_once('-').is_some_and(|(a, b)| is_one(a) && is_one(b));
            pair = if is_pair { Some(line) } else { pair };
            if let Some(line) = pair.filter(|_| !(all_paired && (is_pair || is_one(token)))) {
                return Err(line.error(1, "this may hold a score; write all the moves one way"));
            }
            all_paired &= is_pair;
        }
    }
    Ok(())
}

struct Reader<'a, Chars: Iterator<Item = (usize, char)>> {
    line: Line<'a>,
    chars: Peekable<Chars>,
    /// The column after the last character read.
    end: usize,
}

impl<Chars: Iterator<Item = (usize, char)> + Clone> Reader<'_, Chars> {
    fn play_all(mut self, game: &mut InARow) -> Result<()> {
        let gravity = game.options.rules.gravity();
        loop {
            while self.take(is_separator).is_some() {}
            let Some(&(column, first)) = self.chars.peek() else { return Ok(()) };
            if !gravity && first.is_ascii_digit() {
                self.skip_move_number(column)?;
                continue;
            }
            let moved = if self.take_word("pass") {
                game.pass().map_err(|error| self.line.error(column, error.message))?
            } else if gravity {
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
                let number = game.board().plies().len() + 1;
                return Err(self.line.error(column, format!("move {number} is refused: {cause}")));
            }
            self.take(|c| c == '-' || c == '_');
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

    fn take_word(&mut self, word: &str) -> bool {
        let is_next = self.chars.clone().map(|(_, c)| c).take(word.len()).eq(word.chars());
        is_next && word.chars().all(|_| self.take(|_| true).is_some())
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let (column, c) = self.chars.next_if(|&(_, c)| wanted(c))?;
        self.end = column + 1;
        Some(c)
    }
}
