//! Reads a grid drawn as text, a symbol for each cell and a line for each row.

use crate::error::{Code, Result};
use crate::grid::{Grid, MAX_CELLS};
use crate::text::{self, Line, is_letter, is_separator};

/// The cells of a drawing, and the mine count from its size line if it has one.
pub struct Drawing<Cell> {
    pub grid: Grid,
    pub cells: Vec<Cell>,
    pub mines: Option<usize>,
}

/// A line such as `30x16x99`: width, height and mines.
type Size = [usize; 3];

/// Reads the cells through `symbol`, which knows the symbols that `allowed` describes. A size line
/// and captions may stand above the rows, and captions below. The rows must fill `grid`, if the
/// caller knows it.
pub fn read<Cell>(
    text: &str,
    grid: Option<Grid>,
    allowed: &str,
    symbol: fn(char) -> Option<Cell>,
) -> Result<Drawing<Cell>> {
    let (mut cells, mut cols) = (Vec::new(), 0);
    let mut size: Option<(Line, Size)> = None;
    // The complaint about the first caption below the rows, which holds if more rows follow.
    let mut interruption = None;
    for line in text::lines(text) {
        if cells.is_empty()
            && let Some(found) = read_size(line)
        {
            size = Some((line, found));
            continue;
        }
        let before = cells.len();
        if let Err(error) = read_row(line, allowed, symbol, &mut cells) {
            if !is_caption(line, symbol) {
                return Err(error);
            }
            cells.truncate(before);
            interruption.get_or_insert(error);
            continue;
        }
        let width = cells.len() - before;
        match interruption.take() {
            _ if before == 0 => cols = width,
            Some(error) => return Err(error),
            None if width == cols => {}
            None => {
                let mut columns = line.chars().filter(|&(_, c)| !is_separator(c));
                let column = columns.nth(cols.min(width - 1)).map_or(1, |(column, _)| column);
                let cause = format!("this row has {width} cells, and the first has {cols}");
                return Err(line.error(column, cause));
            }
        }
    }
    if cells.is_empty() {
        return Err(interruption.unwrap_or(Code::InvalidBoard.error("the text holds no board")));
    }
    let rows = cells.len() / cols;
    if let Some((line, [width, height, _])) = size
        && (width, height) != (cols, rows)
    {
        let cause = format!("the size is {width} wide and {height} high, but the rows below are");
        return Err(line.error(1, format!("{cause} {cols} wide and {rows} high")));
    }
    if let Some(grid) = grid.filter(|grid| (grid.rows(), grid.cols()) != (rows, cols)) {
        let (height, width) = (grid.rows(), grid.cols());
        let cause = format!("expected {height} rows of {width} cells, got {rows} rows of {cols}");
        return Err(Code::InvalidBoard.error(cause));
    }
    let grid = Grid::new(rows as i64, cols as i64)?;
    Ok(Drawing { grid, cells, mines: size.map(|(_, [.., mines])| mines) })
}

fn read_row<Cell>(
    line: Line,
    allowed: &str,
    symbol: fn(char) -> Option<Cell>,
    cells: &mut Vec<Cell>,
) -> Result<()> {
    // Between commas stands exactly one cell, or the rest of the row would shift: `2.0` is not
    // three cells. Only the fields at the end may be empty.
    let (mut in_field, mut has_comma, mut misfit) = (0, false, None);
    for (column, c) in line.chars().filter(|&(_, c)| c != ' ') {
        if c == ',' {
            misfit = misfit.or((in_field == 0).then_some((column, "a cell is empty")));
            (in_field, has_comma) = (0, true);
            continue;
        }
        in_field += 1;
        misfit = misfit.or((in_field > 1).then_some((column, "a field holds more than one cell")));
        if let Some((column, cause)) = misfit.filter(|_| has_comma) {
            return Err(line.error(column, format!("{cause}; expected one of {allowed}")));
        }
        if cells.len() == MAX_CELLS {
            return Err(Code::TooLarge.error(format!("a board has at most {MAX_CELLS} cells")));
        }
        cells.push(symbol(c).ok_or_else(|| line.unexpected(column, allowed))?);
    }
    Ok(())
}

fn read_size(line: Line) -> Option<Size> {
    let (mut size, mut index) = ([None::<usize>; 3], 0);
    for (_, c) in line.chars().filter(|&(_, c)| !is_separator(c)) {
        if c == 'x' {
            index += 1;
        } else {
            let number = size.get_mut(index)?;
            let digit = c.to_digit(10)? as usize;
            *number = Some(number.unwrap_or(0).checked_mul(10)?.checked_add(digit)?);
        }
    }
    Some([size[0]?, size[1]?, size[2]?])
}

/// Whether a line is words. A row with a slip in it must not pass for a caption and vanish.
fn is_caption<Cell>(line: Line, symbol: fn(char) -> Option<Cell>) -> bool {
    let (mut strangers, mut first_stranger, mut varied) = (0, None, false);
    let (mut symbols, mut lone_symbols, mut words) = (0, 0, 0);
    let (mut token_len, mut ends_in_symbol) = (0, false);
    for c in line.chars().map(|(_, c)| c).chain([' ']) {
        if is_separator(c) {
            let is_lone = token_len == 1 && ends_in_symbol;
            lone_symbols += usize::from(is_lone);
            words += usize::from(token_len > 0 && !is_lone);
            token_len = 0;
            continue;
        }
        (token_len, ends_in_symbol) = (token_len + 1, symbol(c).is_some());
        if ends_in_symbol {
            symbols += 1;
        } else if is_letter(c) {
            strangers += 1;
            varied |= *first_stranger.get_or_insert(c) != c;
        }
    }
    let mut start = line.chars().filter(|&(_, c)| !is_separator(c)).take(2);
    let begins_as_row = start.all(|(_, c)| symbol(c).is_some());
    // One letter, however often, is a wrong symbol: `x..x`. Among spaced cells, a word is a wrong
    // cell: `1,NaN,*`. And what begins like a row must be mostly words: `2024 finals`, not `*..ab.`.
    varied && lone_symbols <= words && (!begins_as_row || strangers > symbols)
}
