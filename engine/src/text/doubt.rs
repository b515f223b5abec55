//! Why rows of good symbols may still not be the rows that their writer meant. Where the size is
//! known, from a size line or otherwise, none of this is in doubt.

use super::caption::has_words;
use super::drawing::Drawing;
use super::{Line, is_separator, lines, number, tokens};
use crate::error::Result;

impl Drawing<'_> {
    /// Refuses cells in groups that are not lines. Unless `shows_blanks` says that the drawing has
    /// a symbol for whatever a blank field could be, it refuses blank rows and columns too.
    pub fn check_shape(&self, text: &str, shows_blanks: bool) -> Result<()> {
        let (cols, top) = (self.grid.cols(), self.spaced_top());
        let is_grouped = self.grid.rows() == 1 && (2..cols).contains(&tokens(&top).count());
        if is_grouped || ![0, cols, self.cells.len()].contains(&self.group) {
            let cause = "the cells come in groups that are not lines; write a line for each row";
            return Err(self.top.error(1, cause));
        }
        let after_first = top.iter().skip_while(|&&c| is_separator(c)).skip(1);
        let between = after_first.take_while(|&&c| is_separator(c));
        // Tabs may pad the other two, and bars the commas.
        let end = b",|\t".iter().find(|&end| between.clone().any(|c| c == end));
        let Some(&end) = end.filter(|_| !shows_blanks && self.group == 0) else { return Ok(()) };
        let has_blanks = |line: &Line| {
            let ends = line.chars().filter(|&(_, c)| c == end).count();
            let is_framed = end == b'|' && ends == cols + 1;
            let is_short = if line.is_blank() { ends > 0 } else { ends >= cols && !is_framed };
            is_short && !has_words(*line, self.symbols)
        };
        lines(text).find(has_blanks).map_or(Ok(()), |line| {
            Err(line.error(1, "a cell is empty; write every cell, or add a size line"))
        })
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
            "rows or columns are numbered; leave that out"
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
