//! Text as people type and save it, for the readers of boards, positions and moves.

mod caption;
pub mod drawing;
mod rows;

use std::iter::from_fn;

use crate::error::{Code, Error};

/// One line of a text.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// The lines of a text, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines()
        .flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']))
        .zip(1..)
        .map(|(text, number)| Line { number, text })
}

/// Whether a character from [`Line::chars`] only stands between cells or moves.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | '\t' | '|' | '[' | ']')
}

/// What stands between the separators of a text from [`Line::plain`].
pub fn tokens(plain: &str) -> impl Iterator<Item = &str> + Clone {
    plain.split(is_separator).filter(|token| !token.is_empty())
}

impl Line<'_> {
    /// Each character with its column from 1, in its plain lower-case form. Whatever only spaces
    /// things out becomes a space, and a semicolon a comma.
    pub fn chars(self) -> impl Iterator<Item = (usize, char)> + Clone {
        let (mut typed, mut column, mut dots) = (self.text.chars(), 0, 0);
        from_fn(move || {
            while dots == 0 {
                let c = typed.next()?;
                column += 1;
                match c {
                    '0'..='9' | 'A'..='Z' | 'a'..='z' | '*' | '.' => {
                        return Some((column, c.to_ascii_lowercase()));
                    }
                    '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => {}
                    '…' => dots = 3,
                    _ => return Some((column, plain(c))),
                }
            }
            dots -= 1;
            Some((column, '.'))
        })
    }

    /// The characters of [`Line::chars`] without their columns.
    pub fn plain(self) -> String {
        self.chars().map(|(_, c)| c).collect()
    }

    /// Whether the line holds only separators.
    pub fn is_blank(self) -> bool {
        self.chars().all(|(_, c)| is_separator(c))
    }

    /// An error that points at a column of this line.
    pub fn error(self, column: usize, cause: impl AsRef<str>) -> Error {
        let message = format!("line {}, column {column}: {}", self.number, cause.as_ref());
        Code::InvalidBoard.error(message)
    }

    /// An error about the character in a column, quoted as it was typed.
    pub fn unexpected(self, column: usize, expected: &str) -> Error {
        let found = match self.text.chars().nth(column - 1) {
            Some(c) if c.is_control() => format!("the character U+{:04X}", u32::from(c)),
            Some(c) => format!("\"{c}\""),
            None => "the end of the line".to_owned(),
        };
        self.error(column, format!("expected {expected}, got {found}"))
    }
}

fn plain(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    let c = match c {
        '！'..='～' => char::from((u32::from(c) - FULL_WIDTH_OFFSET) as u8),
        _ => c,
    };
    match c {
        '。' | '·' => '.',
        '×' => 'x',
        '‐'..='―' => '-',
        ';' | '、' => ',',
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => ' ',
        _ if c.is_whitespace() && c != '\t' => ' ',
        _ => c.to_ascii_lowercase(),
    }
}

/// Whether a character from [`Line::chars`] belongs to a word, in any script.
pub fn is_letter(c: char) -> bool {
    // Without Unicode's tables: past Latin-1's signs, all but the blocks of punctuation and symbols.
    c.is_ascii_lowercase() || matches!(c, '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}
