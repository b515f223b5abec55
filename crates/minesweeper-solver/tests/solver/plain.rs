//! A solver that shares nothing with the real one: it tries layouts, cell by cell.

use gridplay_core::grid::Grid;
use gridplay_minesweeper::Face;

/// Numbers to obey, and what is known of each cell.
pub struct Puzzle {
    pub grid: Grid,
    pub numbers: Vec<Option<u8>>,
    pub is_mine: Vec<Option<bool>>,
}

impl Puzzle {
    pub fn of(grid: Grid, faces: &[Face]) -> Puzzle {
        let known = |face: &Face| match *face {
            Face::HIDDEN | Face::FLAGGED => None,
            face => Some(face == Face::MINE),
        };
        let numbers = faces.iter().map(|face| face.adjacent()).collect();
        Puzzle { grid, numbers, is_mine: faces.iter().map(known).collect() }
    }

    /// The same puzzle with only some of its numbers.
    pub fn keeping(mut self, cells: &[u32]) -> Puzzle {
        for (cell, number) in (0..).zip(&mut self.numbers) {
            *number = number.filter(|_| cells.contains(&cell));
        }
        self
    }

    pub fn unknown(&self) -> Vec<usize> {
        (0..self.grid.area()).filter(|&cell| self.is_mine[cell].is_none()).collect()
    }

    /// Each cell's chance of a mine, weighing a layout by its number of mines. `None` if none fits.
    pub fn chances(&mut self, weight: impl Fn(usize) -> f64) -> Option<Vec<f64>> {
        let (mut sums, mut total) = (vec![0.0; self.grid.area()], 0.0);
        if (0..self.grid.area()).all(|cell| self.can_meet(cell)) {
            self.each_layout(&self.unknown(), &mut |layout| {
                let mines = || (0..layout.len()).filter(|&cell| layout[cell] == Some(true));
                let weight = weight(mines().count());
                total += weight;
                mines().for_each(|cell| sums[cell] += weight);
            });
        }
        (total > 0.0).then(|| sums.iter().map(|sum| sum / total).collect())
    }

    pub fn chances_with(&mut self, mines: usize) -> Option<Vec<f64>> {
        self.chances(|laid| f64::from(u8::from(laid == mines)))
    }

    /// Whether the numbers around some unknown `cells` allow them any layout.
    pub fn allows(&mut self, cells: &[usize]) -> bool {
        let mut any = false;
        self.each_layout(cells, &mut |_| any = true);
        any
    }

    fn each_layout(&mut self, cells: &[usize], visit: &mut dyn FnMut(&[Option<bool>])) {
        let Some((&cell, rest)) = cells.split_first() else { return visit(&self.is_mine) };
        for is_mine in [false, true] {
            self.is_mine[cell] = Some(is_mine);
            if self.grid.neighbours(cell).all(|neighbour| self.can_meet(neighbour)) {
                self.each_layout(rest, visit);
            }
        }
        self.is_mine[cell] = None;
    }

    /// Whether the cell's number, if it has one, can still come true.
    pub fn can_meet(&self, cell: usize) -> bool {
        let count =
            |state| self.grid.neighbours(cell).filter(|&n| self.is_mine[n] == state).count();
        self.numbers[cell].is_none_or(|number| {
            (count(Some(true))..=count(Some(true)) + count(None)).contains(&number.into())
        })
    }
}
