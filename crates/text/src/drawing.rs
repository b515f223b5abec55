//! Reads a grid drawn as text, a symbol for each cell and a line for each row.

use super::caption::{Look, has_words};
use super::rows::Rows;
use super::{Line, is_separator, lines, number, tokens};
use gridplay_core::error::{Code, Error, Result};
use gridplay_core::grid::Grid;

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
    /// The cells in the first list in brackets, or 0.
    pub(super) group: usize,
    pub(super) symbols: Symbols,
    pub(super) text: &'a str,
    /// The first blank line after a row, and the cells above it.
    pub(super) gap: Option<(Line<'a>, usize)>,
    has_captions: bool,
}

/// Reads the rows of a drawing of any size, and refuses a caption that may be one of them.
pub fn read(text: &str, symbols: Symbols) -> Result<Drawing<'_>> {
    let drawing = read_rows(text, symbols)?;
    if drawing.has_captions {
        let cols = drawing.grid.cols();
        let has_digits = drawing.cells.iter().any(u8::is_ascii_digit);
        let is_spaced = tokens(&drawing.top.plain()).count() == cols;
        let look = Look { symbols, cols, has_digits, is_spaced };
        if let Some(line) = captions(text, symbols).find(|&line| look.fits(line)) {
            return Err(stranger(line, symbols));
        }
    }
    Ok(drawing)
}

/// Reads the rows of a drawing whose size the caller checks. A row that is taken for a caption
/// shows there, so only a caption that begins with one row too many is refused.
pub fn read_sized(text: &str, symbols: Symbols) -> Result<Drawing<'_>> {
    let drawing = read_rows(text, symbols)?;
    for line in captions(text, symbols) {
        let typed = line.chars().filter(|&(_, c)| !is_separator(c));
        if typed.take_while(|&(_, c)| symbols.has(c)).count() >= drawing.grid.cols() {
            return Err(stranger(line, symbols));
        }
    }
    Ok(drawing)
}

/// Captions and a size line may stand above the rows, and captions below.
fn read_rows(text: &str, symbols: Symbols) -> Result<Drawing<'_>> {
    let mut rows = Rows::default();
    let (mut size, mut caption, mut has_captions) = (None, None, false);
    let mut gap = None;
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
            if gap.is_none() && rows.top.is_some() && line.is_blank() {
                gap = Some((line, rows.cells.len()));
            }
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
    let grid = Grid::new((cells.len() / cols) as i64, cols as i64)?;
    if let Some((line, [width, height, _])) = size
        && (width, height) != (cols, grid.rows())
    {
        let cause = format!("the size is {width} wide and {height} high, but the rows below are");
        return Err(line.error(1, &format!("{cause} {cols} wide and {} high", grid.rows())));
    }
    let mines = size.map(|(_, [.., mines])| mines);
    Ok(Drawing { grid, cells, top, mines, group: rows.group, symbols, text, gap, has_captions })
}

/// The lines of a drawing's text that are no rows, since they have words.
pub fn captions(text: &str, symbols: Symbols) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(move |&line| has_words(line, symbols))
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
