//! How hard a board was, and how much of it the player did.

use serde::Serialize;

use super::{Generator, Minesweeper};

/// The figures that players compare after a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    /// 3BV, the fewest reveals that clear the board: one for each opening, and one for each
    /// number that borders none.
    pub bbbv: usize,
    /// The part of the 3BV that is open. An opening counts once all its zeros are.
    pub bbbv_solved: usize,
    /// Connected areas of zeros.
    pub openings: usize,
    /// Reveals, marks and chords, without those refused or undone.
    pub clicks: usize,
}

impl<G: Generator> Minesweeper<G> {
    /// The figures of a finished game. Any sooner, they would tell about hidden cells.
    pub fn stats(&self) -> Option<Stats> {
        let layout = self.layout().filter(|_| self.status().is_over())?;
        let (grid, values) = (layout.grid(), layout.values());
        let is_open = |cell: usize| self.field.faces()[cell].adjacent().is_some();
        let mut stats = Stats { clicks: self.history.played(), ..Stats::default() };
        let mut seen = vec![false; grid.area()];
        for cell in 0..grid.area() {
            let mut solved = is_open(cell);
            if values[cell] == 0 && !seen[cell] {
                stats.openings += 1;
                seen[cell] = true;
                let mut pending = vec![cell as u32];
                while let Some(zero) = pending.pop() {
                    solved &= is_open(zero as usize);
                    for next in grid.neighbours(zero as usize).filter(|&next| values[next] == 0) {
                        if !std::mem::replace(&mut seen[next], true) {
                            pending.push(next as u32);
                        }
                    }
                }
            } else if values[cell] <= 0 || grid.neighbours(cell).any(|next| values[next] == 0) {
                continue;
            }
            stats.bbbv += 1;
            stats.bbbv_solved += usize::from(solved);
        }
        Some(stats)
    }
}
