//! Reads a grid drawn as text, a symbol for each cell and a line for each row.

use super::caption::{Look, has_words};
use super::rows::Rows;
use super::{Line, is_separator, lines, number, tokens};
use crate::error::{Code, Error, Result};
use crate::grid::Grid;

/// What a cell may be drawn as: in lower-case ASCII, and in the words of an error.
#[derive(Clone, Copy)]
pub struct Symbols {
    /// A bit for each ASCII character.
    bits: [u32; 4],
    pub(super) described: &'static str,
}

impl Symbols {
    pub const fn new(mut all: &[u8], described: &'static str) -> Symbols {
        let mut bits = [0; 4];
        while let [symbol, rest @ ..] = all {
            bits[*symbol as usize / 32] |= 1 << (*symbol % 32);
            all = rest;
        }
        Symbols { bits, described }
    }

    pub(super) fn has(&self, c: u8) -> bool {
        self.bits.get(usize::from(c / 32)).is_some_and(|bits| bits >> (c % 32) & 1 == 1)
    }
}

/// A symbol for each cell of a grid.
pub struct Drawing<'a> {
    pub grid: Grid,
    pub cells: Vec<u8>,
    /// The first row, for errors about the whole.
    pub top: Line<'a>,
    /// From the size line, if there is one.
    pub mines: Option<usize>,
}

/// Reads the rows. Captions and a size line may stand above them, and captions below.
pub fn read(text: &str, symbols: Symbols) -> Result<Drawing<'_>> {
    let mut rows = Rows::default();
    let (mut size, mut caption, mut has_captions) = (None, None, false);
    for line in lines(text) {
        if caption.is_none() && rows.read_bare(line, symbols) {
            continue;
        }
        if has_words(line, symbols) {
            (caption, has_captions) = (caption.or(Some(line)), true);
        } else if rows.top.is_none()
            && let Some(found) = read_size(line)
        {
            size = Some((line, found));
        } else {
            // Words between rows are a row gone wrong, or the start of another board.
            match caption.filter(|_| !line.is_blank()).and_then(|_| caption.take()) {
                Some(caption) if rows.top.is_some() => return Err(stranger(caption, symbols)),
                _ => rows.read(line, symbols)?,
            }
        }
    }
    let Rows { top: Some(top), cells, cols, .. } = rows else {
        let nothing = Code::InvalidBoard.error("the text holds no board");
        return Err(caption.map_or(nothing, |caption| stranger(caption, symbols)));
    };
    if has_captions {
        let has_digits = cells.iter().any(u8::is_ascii_digit);
        let is_spaced = tokens(&top.plain()).count() == cols;
        let look = Look { symbols, cols, has_digits, is_spaced };
        let mut captions = lines(text).filter(|&line| has_words(line, symbols));
        if let Some(line) = captions.find(|line| look.fits(&line.plain())) {
            return Err(stranger(line, symbols));
        }
    }
    let grid = Grid::new((cells.len() / cols) as i64, cols as i64)?;
    if let Some((line, [width, height, _])) = size
        && (width, height) != (cols, grid.rows())
    {
        let cause = format!("the size is {width} wide and {height} high, but the rows below are");
        return Err(line.error(1, format!("{cause} {cols} wide and {} high", grid.rows())));
    }
    let drawing = Drawing { grid, cells, top, mines: size.map(|(_, [.., mines])| mines) };
    // A size line that fits leaves no doubt about what is a row.
    match drawing.doubt(rows.group).filter(|_| size.is_none()) {
        Some(cause) => Err(top.error(1, cause)),
        None => Ok(drawing),
    }
}

impl Drawing<'_> {
    /// Why rows of good symbols may still not be the rows that their writer meant.
    fn doubt(&self, group: usize) -> Option<&'static str> {
        let (rows, cols, cells) = (self.grid.rows(), self.grid.cols(), &self.cells);
        // A row with nothing between its cells has no groups or numbers to look at.
        let top = if self.top.text.len() == cols { Vec::new() } else { self.top.plain() };
        let is_grouped = rows == 1 && (2..cols).contains(&tokens(&top).count());
        if is_grouped || ![0, cols, cells.len()].contains(&group) {
            return Some("the cells come in groups that are not lines; write a line for each row");
        }
        let mut numbers = tokens(&top).map(number);
        let (size, rest) = ((numbers.next().flatten(), numbers.next().flatten()), numbers.count());
        let (width, height) = (Some(cols), Some(rows - 1));
        if rest <= 1 && (size == (width, height) || size == (height, width)) {
            return Some(
                "this may be a size; write that as width x height x mines, or leave it out",
            );
        }
        let is_numbered = cells.chunks(cols).any(|row| counts(row, 1))
            || (0..cols).any(|col| counts(&cells[col..], cols));
        (is_numbered && rows > 1 && cols > 1)
            .then_some("rows or columns are numbered; leave that out")
    }
}

/// Whether every `step`th symbol counts up or down, perhaps after a dot in the corner. A board's
/// own numbers never do: the end of a line touches no mine that the cell beside it does not.
fn counts(symbols: &[u8], step: usize) -> bool {
    let follows = |a: u8, b: u8| a.is_ascii_digit() && b == if a == b'9' { b'0' } else { a + 1 };
    let first = if symbols[0] == b'.' { step } else { 0 };
    let (mut at, mut rises, mut falls) = (first, true, true);
    while (rises || falls) && at + step < symbols.len() {
        let (a, b) = (symbols[at], symbols[at + step]);
        (at, rises, falls) = (at + step, rises && follows(a, b), falls && follows(b, a));
    }
    at > first && (rises || falls)
}

/// The error for the first character of a line that is neither a cell nor a separator.
fn stranger(line: Line, symbols: Symbols) -> Error {
    let found = line.chars().find(|&(_, c)| !is_separator(c) && !symbols.has(c));
    line.unexpected(found.map_or(1, |(column, _)| column), symbols.described)
}

/// A line such as `30x16x99`: width, height and mines.
fn read_size(line: Line) -> Option<[usize; 3]> {
    let plain = line.plain();
    let mut numbers = plain.split(|&c| c == b'x').map(|part| {
        let mut tokens = tokens(part);
        number(tokens.next()?).filter(|_| tokens.next().is_none())
    });
    let size = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(size)
}
