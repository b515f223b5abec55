//! MBF: width, height, a 16-bit big-endian mine count, then a column and a row byte for each mine.

use gridplay_core::error::{Code, Result};
use gridplay_core::grid::Grid;
use gridplay_minesweeper::Layout;

/// Reads an MBF file.
pub fn read_mbf(bytes: &[u8]) -> Result<Layout> {
    let invalid = |cause: String| Code::InvalidBoard.error(format!("not an MBF board: {cause}"));
    let Some((&[cols, rows, high, low], pairs)) = bytes.split_first_chunk() else {
        return Err(invalid(format!("the header takes 4 bytes, got {}", bytes.len())));
    };
    let mines = usize::from(u16::from_be_bytes([high, low]));
    if pairs.len() != 2 * mines {
        // The first bytes of other files make a header too, whose figures would only puzzle.
        let is_damaged_board = mines < usize::from(rows) * usize::from(cols)
            && pairs.chunks_exact(2).all(|pair| pair[0] < cols && pair[1] < rows)
            && bytes.iter().any(|&byte| byte < b'\t');
        return Err(invalid(if is_damaged_board {
            format!("{mines} mines take {} bytes, got {}", 4 + 2 * mines, bytes.len())
        } else {
            "this is another kind of file; pass a text board as a string".to_owned()
        }));
    }
    let grid = Grid::new(rows.into(), cols.into()).map_err(|error| invalid(error.to_string()))?;
    let mut cells = Vec::with_capacity(mines);
    for (pair, number) in pairs.chunks(2).zip(1..) {
        let cell = grid.cell(pair[1].into(), pair[0].into());
        cells.push(cell.map_err(|error| invalid(format!("mine {number}: {error}")))? as i64);
    }
    Layout::new(grid, cells)
}

/// Writes an MBF file, if the board fits in one.
pub fn write_mbf(layout: &Layout) -> Result<Vec<u8>> {
    let grid = layout.grid();
    let (Ok(rows), Ok(cols)) = (u8::try_from(grid.rows()), u8::try_from(grid.cols())) else {
        let size = format!("{} × {}", grid.rows(), grid.cols());
        return Err(Code::TooLarge.error(format!("MBF holds at most 255 × 255, got {size}")));
    };
    let mut bytes = vec![cols, rows];
    bytes.extend((layout.mines() as u16).to_be_bytes());
    for cell in (0..grid.area()).filter(|&cell| layout.is_mine(cell)) {
        let (row, col) = grid.coordinates(cell);
        bytes.extend([col as u8, row as u8]);
    }
    Ok(bytes)
}
