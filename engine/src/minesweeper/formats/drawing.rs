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
/// and captions may stand above the rows, and captions below.
pub fn read<Cell>(
    text: &str,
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
    let grid = Grid::new(rows as i64, cols as i64)?;
    Ok(Drawing { grid, cells, mines: size.map(|(_, [.., mines])| mines) })
}

fn read_row<Cell>(
    line: Line,
    allowed: &str,
    symbol: fn(char) -> Option<Cell>,
    cells: &mut Vec<Cell>,
) -> Result<()> {
    // Skipping an empty field would shift the rest of the row, so only the last ones may be empty.
    let (mut field_is_empty, mut gap) = (true, None);
    for (column, c) in line.chars().filter(|&(_, c)| c != ' ') {
        if c == ',' {
            gap = gap.or(field_is_empty.then_some(column));
        } else if let Some(column) = gap {
            return Err(line.error(column, format!("a cell is empty; expected {allowed}")));
        } else if cells.len() == MAX_CELLS {
            return Err(Code::TooLarge.error(format!("a board has at most {MAX_CELLS} cells")));
        } else {
            cells.push(symbol(c).ok_or_else(|| line.unexpected(column, allowed))?);
        }
        field_is_empty = c == ',';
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

/// Whether a line is words. A row with a slip in it must not pass for one and vanish, so it takes
/// two different letters that are no symbols; in a line that begins like a row, mostly such letters.
fn is_caption<Cell>(line: Line, symbol: fn(char) -> Option<Cell>) -> bool {
    let chars = line.chars().map(|(_, c)| c);
    let mut strangers = chars.clone().filter(|&c| is_letter(c) && symbol(c).is_none());
    let Some(first) = strangers.next() else { return false };
    let symbols = chars.clone().filter(|&c| symbol(c).is_some()).count();
    let begins_as_row = chars.filter(|&c| !is_separator(c)).take(2).all(|c| symbol(c).is_some());
    strangers.clone().any(|c| c != first) && (!begins_as_row || strangers.count() >= symbols)
}
