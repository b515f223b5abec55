//! How the cells follow a move. Each cell in reach gets a new state at the end of a log, so a move
//! is undone by pointing those cells back at their earlier states.

use std::mem::replace;

use super::catalogue::{Catalogue, LineReading, MAX_REMEMBERED_REACH};
use super::cells::union;
use super::lines::BoardLines;
use super::{PatternBoard, Played};
use crate::patterns::{CellState, CodebookEntry, stretch};

impl CellState {
    #[inline(always)]
    fn with(mut self, direction: usize, reading: LineReading) -> CellState {
        self.lines[direction] = reading.entry() + CodebookEntry::from(direction >= 2);
        // On wasm, `map` would not be inlined.
        self.patterns[0] = self.patterns[0].with(direction, reading.shape(0));
        self.patterns[1] = self.patterns[1].with(direction, reading.shape(1));
        self
    }
}

/// The parts of a position that a move rewrites, borrowed apart so that they stay in registers.
struct Rewrite<'a> {
    catalogue: &'a mut Catalogue,
    states: &'a mut [CellState],
    logged: usize,
    latest: &'a mut [u32],
    threats: [&'a mut [u8]; 2],
}

impl PatternBoard<'_> {
    /// Puts the mover's piece on an empty cell.
    pub fn play(&mut self, cell: usize) {
        self.played.push(Played { cell, first_state: self.logged, unions: self.unions });
        self.toggle(cell);
        self.mover ^= 1;
        self.empty_cells -= 1;
        let reach = self.catalogue.reach;
        let room = self.logged + 1 + 8 * reach as usize;
        if self.states.len() < room {
            self.states.resize(room, CellState::default());
        }
        self.rewrite(|rewrite, lines| {
            rewrite.restate(cell, |_| CellState::default());
            match reach {
                4 => rewrite.recall_around(lines, cell, 4),
                5 => rewrite.recall_around(lines, cell, 5),
                ..=MAX_REMEMBERED_REACH => rewrite.recall_around(lines, cell, reach),
                _ => rewrite.work_out_around(lines, cell),
            }
        });
    }

    /// Takes back the last move played.
    pub fn undo(&mut self) {
        let Some(Played { cell, first_state, unions }) = self.played.pop() else { return };
        let (states, latest) = (&self.states[..self.logged], &mut self.latest[..]);
        let [first, second] = self.threats.each_mut().map(|it| &mut it[..latest.len()]);
        for state in &states[first_state..] {
            let (cell, [a, b]) = (usize::from(state.cell), state.earlier_threats);
            (latest[cell], first[cell], second[cell]) = (state.earlier, a, b);
        }
        (self.logged, self.unions) = (first_state, unions);
        self.values.truncate(self.played.len() + 1);
        self.accumulator.keep_steps(self.played.len() + 1);
        self.empty_cells += 1;
        self.mover ^= 1;
        self.toggle(cell);
    }

    /// Gives the empty cells their first states.
    pub(super) fn set_up(&mut self) {
        let empty: Vec<_> =
            (0..self.pieces.len()).filter(|&it| self.pieces[it].is_none()).collect();
        self.rewrite(|rewrite, lines| {
            for cell in empty {
                let mut state = CellState::default();
                for (direction, place) in lines.places(cell).into_iter().enumerate() {
                    state = state
                        .with(direction, rewrite.catalogue.read(lines.masks(place), place.bit()));
                }
                rewrite.restate(cell, |_| state);
            }
        });
    }

    #[inline(always)]
    fn rewrite(&mut self, change: impl FnOnce(&mut Rewrite, &BoardLines)) {
        let area = self.latest.len();
        let mut rewrite = Rewrite {
            catalogue: self.catalogue,
            states: &mut self.states,
            logged: self.logged,
            latest: &mut self.latest,
            threats: self.threats.each_mut().map(|it| &mut it[..area]),
        };
        change(&mut rewrite, &self.lines);
        self.logged = rewrite.logged;
        self.unions = [union(&self.threats[0]), union(&self.threats[1])];
    }
}

impl Rewrite<'_> {
    #[inline(always)]
    fn recall_around(&mut self, lines: &BoardLines, cell: usize, reach: u32) {
        self.recall_along(lines, cell, 0, reach);
        self.recall_along(lines, cell, 1, reach);
        self.recall_along(lines, cell, 2, reach);
        self.recall_along(lines, cell, 3, reach);
    }

    #[inline(always)]
    fn recall_along(&mut self, lines: &BoardLines, cell: usize, direction: usize, reach: u32) {
        let place = lines.places(cell)[direction];
        let masks = lines.masks(place);
        let around = |side: usize| (masks[side] >> (place.bit() - 2 * reach)) as u32;
        let near = u64::from(around(0)) | u64::from(around(1)) << 32;
        let mut empty = !(around(0) | around(1)) >> reach & ((2 << (2 * reach)) - 1);
        while empty != 0 {
            let index = empty.trailing_zeros();
            empty &= empty - 1;
            let at = place.bit() + index - reach;
            let reading = self.catalogue.recall(near >> index, reach, masks, at);
            let other = lines.along(cell, direction, index as i32 - reach as i32);
            self.restate(other, |state| state.with(direction, reading));
        }
    }

    #[inline(always)]
    fn work_out_around(&mut self, lines: &BoardLines, cell: usize) {
        let reach = self.catalogue.reach;
        for (direction, place) in lines.places(cell).into_iter().enumerate() {
            let masks = lines.masks(place);
            let first = place.bit().saturating_sub(reach);
            let in_reach = stretch(first, (place.bit() + reach + 1).min(127) - first);
            let mut empty = !(masks[0] | masks[1]) & in_reach;
            while empty != 0 {
                let at = empty.trailing_zeros();
                empty &= empty - 1;
                let reading = self.catalogue.work_out(masks, at);
                let other = lines.along(cell, direction, at as i32 - place.bit() as i32);
                self.restate(other, |state| state.with(direction, reading));
            }
        }
    }

    #[inline(always)]
    fn restate(&mut self, cell: usize, change: impl FnOnce(CellState) -> CellState) {
        let earlier = replace(&mut self.latest[cell], self.logged as u32);
        let new = change(self.states[earlier as usize]);
        let first = replace(&mut self.threats[0][cell], self.catalogue.meet(new.patterns[0]) as u8);
        let second =
            replace(&mut self.threats[1][cell], self.catalogue.meet(new.patterns[1]) as u8);
        let earlier_threats = [first, second];
        self.states[self.logged] = CellState { earlier, cell: cell as u16, earlier_threats, ..new };
        self.logged += 1;
    }
}
