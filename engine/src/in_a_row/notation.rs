//! Moves as text. With gravity a move is a column from 1 (`4453`). Without, it is a column in
//! letters and a row from the bottom (`h8 i9`); after `z` come `aa`, `ab` and so on. Where
//! the rules have one, `pass` is a move too.

use super::names::{WIDEST_IN_DIGITS, letters};
use super::title::is_title;
use super::{InARow, Options};
use crate::error::{Refusal, Result};
use crate::game::Game;
use crate::text::{self, Chars, Line, is_separator, tokens};

impl InARow {
    /// A game in which these moves have been played. Titles may stand above them.
    pub fn from_moves(options: Options, moves: &str) -> Result<InARow> {
        let mut game = InARow::new(options);
        // Words alone are a mistake, not a title: reading them as moves says where.
        let mut top = 0;
        for line in text::lines(moves).filter(|line| !line.is_blank()) {
            if !is_title(line, options.rules)? {
                top = line.number;
                break;
            }
        }
        let lines = text::lines(moves).filter(|line| line.number >= top);
        for line in lines.clone() {
            Reader { line, chars: line.chars(), end: 1 }.play_all(&mut game)?;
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
    let is_one = |text: &[u8]| text.len() <= digits && text.iter().all(u8::is_ascii_digit);
    let (mut pair, mut all_paired) = (None, true);
    for line in lines {
        for token in tokens(&line.plain()) {
            let dash = token.iter().position(|&c| c == b'-');
            let is_pair = dash.is_some_and(|at| is_one(&token[..at]) && is_one(&token[at + 1..]));
            pair = if is_pair { Some(line) } else { pair };
            if let Some(line) = pair.filter(|_| !(all_paired && (is_pair || is_one(token)))) {
                return Err(line.error(1, "this may hold a score; write all the moves one way"));
            }
            all_paired &= is_pair;
        }
    }
    Ok(())
}

/// A way to write numbers: its first symbol, the value of that, and how many symbols there are.
type Numerals = (u8, u8, u8);
const DIGITS: Numerals = (b'0', 0, 10);
const LETTERS: Numerals = (b'a', 1, 26);

struct Reader<'a> {
    line: Line<'a>,
    chars: Chars<'a>,
    /// The column after the last character read.
    end: usize,
}

impl Reader<'_> {
    fn play_all(mut self, game: &mut InARow) -> Result<()> {
        let gravity = game.options.rules.gravity();
        loop {
            while self.take(&is_separator).is_some() {}
            let Some((column, first)) = self.chars.clone().next() else { return Ok(()) };
            if !gravity && first.is_ascii_digit() {
                self.skip_move_number(column)?;
                continue;
            }
            let moved = if self.take_word(b"pass") {
                game.pass().map_err(|error| self.line.error(column, &error.message))?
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
                return Err(self.line.error(column, &format!("move {number} is refused: {cause}")));
            }
            self.take(&|c| c == b'-' || c == b'_');
        }
    }

    /// Passes over the `12.` in `12. h8 i9`.
    fn skip_move_number(&mut self, column: usize) -> Result<()> {
        while self.take(&|c| c.is_ascii_digit()).is_some() {}
        match self.take(&|c| c == b'.' || c == b')') {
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
        let col = self.numeral(LETTERS, 6, cols, &expected)? - 1;
        let row = rows - self.number(9, rows, &format!("a row from 1 to {rows}"))?;
        Ok(row * cols + col)
    }

    fn number(&mut self, digits: usize, most: usize, expected: &str) -> Result<usize> {
        self.numeral(DIGITS, digits, most, expected)
    }

    /// Reads up to `digits` symbols, which must make a number from 1 to `most`.
    fn numeral(
        &mut self,
        (first, least, base): Numerals,
        digits: usize,
        most: usize,
        expected: &str,
    ) -> Result<usize> {
        let column = self.chars.clone().next().map_or(self.end, |(column, _)| column);
        let (mut typed, mut value) = (String::new(), 0);
        while typed.len() < digits
            && let Some(c) = self.take(&|c| (first..first + base).contains(&c))
        {
            typed.push(char::from(c));
            value = value * usize::from(base) + usize::from(c - first + least);
        }
        match value {
            _ if typed.is_empty() => Err(self.line.unexpected(column, expected)),
            _ if (1..=most).contains(&value) => Ok(value),
            _ => Err(self.line.error(column, &format!("expected {expected}, got \"{typed}\""))),
        }
    }

    fn take_word(&mut self, word: &[u8]) -> bool {
        let before = (self.chars.clone(), self.end);
        let is_next = word.iter().all(|&letter| self.take(&|c| c == letter).is_some());
        if !is_next {
            (self.chars, self.end) = before;
        }
        is_next
    }

    #[inline(never)]
    fn take(&mut self, wanted: &dyn Fn(u8) -> bool) -> Option<u8> {
        let mut rest = self.chars.clone();
        let (column, c) = rest.next().filter(|&(_, c)| wanted(c))?;
        (self.chars, self.end) = (rest, column + 1);
        Some(c)
    }
}
