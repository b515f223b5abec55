//! A text, line by line.

use crate::plain::{self, is_separator};
use gridplay_core::error::{Code, Error};

/// One line of a text.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// As it was typed.
    pub text: &'a str,
}

/// The lines of a text, whichever way they end.
pub fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text, number: 0 }
}

#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Line<'a>> {
        let rest = Some(self.rest).filter(|rest| !rest.is_empty())?;
        let line_end = |at: usize| match rest.as_bytes()[at..] {
            [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => Some((at, 2)),
            [b'\r' | b'\n', ..] => Some((at, 1)),
            // The line and paragraph separators, U+2028 and U+2029.
            [0xe2, 0x80, 0xa8 | 0xa9, ..] => Some((at, 3)),
            _ => None,
        };
        let (at, width) = (0..rest.len()).find_map(line_end).unwrap_or((rest.len(), 0));
        let text = rest.get(..at)?;
        *self = Lines { rest: rest.get(at + width..)?, number: self.number + 1 };
        Some(Line { number: self.number, text })
    }
}

/// The characters of a line, each with its column from 1, in their [plain](plain::of) form.
#[derive(Clone)]
pub struct Chars<'a> {
    typed: std::str::Chars<'a>,
    column: usize,
    /// What is left of an ellipsis.
    dots: u8,
}

impl Iterator for Chars<'_> {
    type Item = (usize, u8);

    #[inline(never)]
    fn next(&mut self) -> Option<(usize, u8)> {
        while self.dots == 0 {
            let c = self.typed.next()?;
            self.column += 1;
            match c {
                '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => {}
                '…' => self.dots = 3,
                _ => return Some((self.column, plain::of(c))),
            }
        }
        self.dots -= 1;
        Some((self.column, b'.'))
    }
}

impl<'a> Line<'a> {
    pub fn chars(self) -> Chars<'a> {
        Chars { typed: self.text.chars(), column: 0, dots: 0 }
    }

    /// The characters without their columns.
    #[inline(never)]
    pub fn plain(self) -> Vec<u8> {
        let mut plain = Vec::with_capacity(self.text.len());
        self.chars().for_each(|(_, c)| plain.push(c));
        plain
    }

    /// Whether the line holds only separators.
    #[inline(never)]
    pub fn is_blank(self) -> bool {
        self.chars().all(|(_, c)| is_separator(c))
    }

    /// An error that points at a column of this line.
    #[inline(never)]
    pub fn error(self, column: usize, cause: &str) -> Error {
        let message = format!("line {}, column {column}: {cause}", self.number);
        Code::InvalidBoard.error(message)
    }

    /// An error about the character in a column, quoted as it was typed.
    pub fn unexpected(self, column: usize, expected: &str) -> Error {
        let found = match self.text.chars().zip(1..).find(|&(_, at)| at == column) {
            Some((c, _)) if c.is_control() => format!("the character U+{:04X}", u32::from(c)),
            Some((c, _)) => format!("\"{c}\""),
            None => "the end of the line".to_owned(),
        };
        self.error(column, &format!("expected {expected}, got {found}"))
    }
}
