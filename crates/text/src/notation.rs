//! Moves as text. With gravity a move is a column from 1 (`4453`). Without, it is a column in
//! letters and a row from the bottom (`h8 i9`); after `z` come `aa`, `ab` and so on. Where
//! the rules have one, `pass` is a move too.

use super::strays::{refuse_gap, refuse_other_numbers, refuse_score};
use super::title::is_title;
use crate::{Chars, Line, is_separator};
use gridplay_core::error::{Refusal, Result};
use gridplay_core::game::Game;
use gridplay_in_a_row::{InARow, Options};
use gridplay_in_a_row::{WIDEST_IN_DIGITS, letters};

/// A game in which these moves have been played. Titles may stand above them.
pub fn read_moves(options: Options, moves: &str) -> Result<InARow> {
    let mut game = InARow::new(options);
    // Words alone are a mistake, not a title: reading them as moves says where.
    let mut top = 0;
    for line in crate::lines(moves).filter(|line| !line.is_blank()) {
        if !is_title(line, options.rules)? {
            top = line.number;
            break;
        }
    }
    let lines = crate::lines(moves).filter(|line| line.number >= top && !line.is_blank());
    for line in lines.clone() {
        Reader { line, chars: line.chars(), end: 1 }.play_all(&mut game)?;
    }
    refuse_gap(lines.clone())?;
    if options.rules.gravity() {
        refuse_score(lines.clone(), game.grid().cols())?;
        refuse_other_numbers(lines, game.grid().cols())?;
    }
    Ok(game)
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
        let gravity = game.board().rules().gravity();
        loop {
            while self.take(&is_separator).is_some() {}
            let Some((column, first)) = self.chars.clone().next() else { return Ok(()) };
            if first.is_ascii_digit() && (!gravity || self.is_at_move_number()) {
                self.check_move_number(column, game.board().plies().len())?;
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

    /// With gravity, only a dot and a space set `1. 4` apart from `1.4`.
    fn is_at_move_number(&self) -> bool {
        let mut rest = self.chars.clone().map(|(_, c)| c).take(8).skip_while(u8::is_ascii_digit);
        rest.next() == Some(b'.') && rest.next().is_some_and(is_separator)
    }

    /// Takes the `12.` in `12. h8 i9`, which counts moves or pairs of them.
    fn check_move_number(&mut self, column: usize, played: usize) -> Result<()> {
        let mut number = 0;
        while let Some(digit) = self.take(&|c| c.is_ascii_digit()) {
            number = (number * 10 + usize::from(digit - b'0')).min(1 << 24);
        }
        if self.take(&|c| c == b'.' || c == b')').is_none() {
            Err(self.line.unexpected(column, "a move such as a1"))
        } else if number != played + 1 && 2 * number != played + 2 {
            Err(self.line.error(column, "this move number is out of order"))
        } else {
            Ok(())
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
