//! Takes the cells out of the lines of a drawing, whatever stands between them.

use super::drawing::Symbols;
use super::{Line, is_separator};
use gridplay_core::error::{Code, Result};
use gridplay_core::grid::MAX_CELLS;

pub const NUMBERED: &str = "rows or columns are numbered; leave that out";

/// The rows read so far.
#[derive(Default)]
pub struct Rows<'a> {
    pub cells: Vec<u8>,
    pub top: Option<Line<'a>>,
    pub cols: usize,
    /// The tabs or bars before the first row that has some between its cells.
    indent: Option<usize>,
    /// The open brackets, and the cells before the last of them.
    depth: usize,
    opened: usize,
    /// The cells in the first list in brackets, or 0.
    pub group: usize,
}

impl<'a> Rows<'a> {
    /// Adds a row of symbols alone, as programs write it, in one go. Any other line is left unread.
    pub fn read_bare(&mut self, line: Line<'a>, symbols: Symbols) -> bool {
        let cells = line.text.bytes().map(|byte| byte.to_ascii_lowercase());
        let width = line.text.len();
        let is_bare = width > 0
            && (self.top.is_none() || width == self.cols)
            && self.cells.len() + width <= MAX_CELLS
            && cells.clone().all(|cell| symbols.has(cell));
        if is_bare {
            self.cells.extend(cells);
            (self.top, self.cols) = (self.top.or(Some(line)), width);
        }
        is_bare
    }

    /// Adds the cells of a line. A field holds exactly one, or the rest of the row would shift:
    /// `2.0` between commas is not three cells, and nothing between two tabs is not none.
    pub fn read(&mut self, line: Line<'a>, symbols: Symbols) -> Result<()> {
        let (before, allowed) = (self.cells.len(), symbols.described);
        let (mut commas, mut bars, mut tabs, mut indent) = (0, 0, 0, 0);
        let (mut has_comma, mut crowded) = (false, None);
        for (column, c) in line.chars() {
            match c {
                b' ' => {}
                b',' => commas += 1,
                b'|' => bars += 1,
                b'\t' => tabs += 1,
                b'[' | b']' => self.bracket(c),
                _ => {
                    // Tabs may pad the other two, and bars the commas.
                    let ends = [commas, bars, tabs].into_iter().find(|&n| n > 0).unwrap_or(0);
                    let is_empty = if self.cells.len() == before {
                        indent = ends;
                        commas > 0
                    } else {
                        has_comma |= commas > 0;
                        crowded = crowded.or((commas == 0).then_some(column));
                        ends > 1 || ends > commas && *self.indent.get_or_insert(indent) != indent
                    };
                    let misfit = match crowded.filter(|_| has_comma) {
                        _ if is_empty => Some(((column - 1).max(1), "a cell is empty")),
                        crowded => crowded.map(|at| (at, "a field holds more than one cell")),
                    };
                    if let Some((column, cause)) = misfit {
                        return Err(
                            line.error(column, &format!("{cause}; expected one of {allowed}"))
                        );
                    } else if !symbols.has(c) {
                        let is_number = matches!(c, b'1'..=b'9') && !symbols.has(b'1');
                        if self.cells.len() == before && is_number {
                            return Err(line.error(column, NUMBERED));
                        }
                        return Err(line.unexpected(column, allowed));
                    } else if self.cells.len() == MAX_CELLS {
                        let cause = format!("a board has at most {MAX_CELLS} cells");
                        return Err(Code::TooLarge.error(cause));
                    }
                    self.cells.push(c);
                    (commas, bars, tabs) = (0, 0, 0);
                }
            }
        }
        let (width, cols) = (self.cells.len() - before, self.cols);
        if width > 0 && before == 0 {
            (self.top, self.cols) = (Some(line), width);
        } else if width > 0 && width != cols {
            let mut columns = line.chars().filter(|&(_, c)| !is_separator(c));
            let column = columns.nth(cols.min(width - 1)).map_or(1, |(column, _)| column);
            let advice =
                if indent + commas + bars + tabs > 0 { "; a blank is no cell" } else { "" };
            let cause = format!("this row has {width} cells, and the first has {cols}{advice}");
            return Err(line.error(column, &cause));
        }
        Ok(())
    }

    fn bracket(&mut self, c: u8) {
        let held = self.cells.len() - self.opened;
        if c == b'[' {
            (self.depth, self.opened) = (self.depth + 1, self.cells.len());
        } else if self.depth > 0 {
            self.depth -= 1;
            // `[*][.]` only frames its cells.
            if self.group == 0 && (held > 1 || self.depth > 0) {
                self.group = held;
            }
        }
    }
}
