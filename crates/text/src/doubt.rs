//! Why rows of good symbols may still not be the rows that their writer meant. Where the size is
//! known, from a size line or otherwise, none of this is in doubt.

use super::caption::has_words;
use super::drawing::Drawing;
use super::rows::NUMBERED;
use super::{Line, is_separator, lines, number, tokens};
use gridplay_core::error::Result;

impl<'a> Drawing<'a> {
    /// Refuses rows that are not a line each, or not of one board. Unless `shows_blanks` says that
    /// the drawing has a symbol for whatever a blank could be, it refuses blanks at its edges too.
    pub fn check_shape(&self, shows_blanks: bool) -> Result<()> {
        let (cols, top) = (self.grid.cols(), self.spaced_top());
        let groups = tokens(&top).count();
        let is_grouped = self.grid.rows() == 1 && (2..cols).contains(&groups);
        if is_grouped || ![0, cols, self.cells.len()].contains(&self.group) {
            let cause = "the cells come in groups that are not lines; write a line for each row";
            return Err(self.top.error(1, cause));
        }
        if groups == 2 && cols > 2 && top.trim_ascii_start().starts_with(b"* ") {
            return Err(self.top.error(1, "this * may be a bullet; leave it out, or the space"));
        }
        if !shows_blanks
            && self.group == 0
            && let Some(line) = self.blanks(&top)
        {
            return Err(line.error(1, "a cell is empty; write every cell, or add a size line"));
        }
        match self.gap {
            Some((line, above)) if above.min(self.cells.len() - above) > cols => {
                Err(line.error(1, "another board may begin here; if not, remove this line"))
            }
            _ => Ok(()),
        }
    }

    /// The first line with more fields than cells. Without fields, the first row out of line.
    fn blanks(&self, top: &[u8]) -> Option<Line<'a>> {
        let cols = self.grid.cols();
        let after_first = top.iter().skip_while(|&&c| is_separator(c)).skip(1);
        let between = after_first.take_while(|&&c| is_separator(c));
        // Tabs may pad the other two, and bars the commas.
        let end = b",|\t".iter().find(|&end| between.clone().any(|c| c == end));
        let mut margin = None;
        lines(self.text).filter(|&line| !has_words(line, self.symbols)).find(|line| {
            let Some(&end) = end else {
                let indent = line.text.bytes().take_while(|&c| c == b' ').count();
                // A string in a program may begin right after its quote.
                let is_free = line.is_blank() || line.number == 1 && !line.text.contains(' ');
                return !is_free && *margin.get_or_insert(indent) != indent;
            };
            let ends = line.chars().filter(|&(_, c)| c == end).count();
            let is_framed = end == b'|' && ends == cols + 1;
            if line.is_blank() { ends > 0 } else { ends >= cols && !is_framed }
        })
    }

    /// The line that a cell is in, where there is no size line.
    pub fn line_of(&self, cell: usize) -> Line<'a> {
        let is_row = |line: &Line| !line.is_blank() && !has_words(*line, self.symbols);
        lines(self.text).filter(is_row).nth(cell / self.grid.cols()).unwrap_or(self.top)
    }

    /// Refuses digits that may be a size, or the numbers of rows or columns.
    pub fn check_digits(&self) -> Result<()> {
        let (rows, cols, cells) = (self.grid.rows(), self.grid.cols(), &self.cells);
        let top = self.spaced_top();
        let mut numbers = tokens(&top).map(number);
        let (size, rest) = ((numbers.next().flatten(), numbers.next().flatten()), numbers.count());
        let (width, height) = (Some(cols), Some(rows - 1));
        let is_numbered = cells.chunks(cols).any(|row| counts(row, 1))
            || (0..cols).any(|col| counts(&cells[col..], cols));
        let cause = if rest <= 1 && (size == (width, height) || size == (height, width)) {
            "this may be a size; write that as width x height x mines, or leave it out"
        } else if is_numbered && rows > 1 && cols > 1 {
            NUMBERED
        } else {
            return Ok(());
        };
        Err(self.top.error(1, cause))
    }

    /// The first row, or nothing if nothing stands between its cells.
    #[inline(never)]
    fn spaced_top(&self) -> Vec<u8> {
        if self.top.text.len() == self.grid.cols() { Vec::new() } else { self.top.plain() }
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
