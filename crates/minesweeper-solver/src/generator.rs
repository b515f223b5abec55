//! Lays boards that logic alone can finish.
//!
//! It lays mines at random and plays the board with the solver's rules. Wherever they stick, it
//! makes one stuck number decisive, by clearing or by filling its undecided neighbours, and plays
//! on. Clearing and filling take turns so that no part of the board is drained or crowded, and the
//! few mines then over or short are made up anywhere. A repair can undermine an earlier deduction,
//! so only a board played from start to end with no repair is accepted.

use gridplay_core::rng::Rng;
use gridplay_minesweeper::{Generator, Options};

use crate::knowledge::{Knowledge, State};
use crate::small_boards;

/// The search gives up after playing about this many cells, or this many boards.
const MOST_CELLS_PLAYED: usize = 32_000_000;
const MOST_PASSES: usize = 20_000;

/// On a small board, this many passes in vain make it worth asking whether any board exists.
const PATIENCE: usize = 100;

/// A repair goes to the one of this many stuck numbers that needs the fewest cells changed.
const DRAWS: usize = 3;

/// Gives a game its no-guess boards.
#[derive(Clone, Debug)]
pub struct NoGuessGenerator;

impl Generator for NoGuessGenerator {
    fn no_guess(
        options: Options,
        seed: &str,
        start: usize,
        stop: &dyn Fn() -> bool,
    ) -> Option<Vec<usize>> {
        no_guess(options, seed, start, stop)
    }
}

/// The mine cells of a board that needs no guess after a click on `start`. `None` if the bounded
/// search finds none, or is told to `stop`.
///
/// Links and recordings rely on these exact boards in every release, and so on the order in which
/// [`Knowledge`] decides cells. A better generator has to come beside this one, under a new option.
fn no_guess(
    options: Options,
    seed: &str,
    start: usize,
    stop: &dyn Fn() -> bool,
) -> Option<Vec<usize>> {
    let Options { grid, mines, .. } = options;
    let rng = &mut Rng::new("mines", seed);
    let mut spared: Vec<usize> = grid.neighbours(start).chain([start]).collect();
    // A first click that shows a number almost never leads on, so it opens an area wherever it can.
    if mines + spared.len() > grid.area() {
        spared = vec![start];
    }
    let blank = Knowledge::blank(grid);
    let mut draft = Draft {
        is_mine: vec![false; grid.area()],
        numbers: vec![0; grid.area()],
        laid: 0,
        mines,
        spared,
        knowledge: blank.clone(),
        rng,
    };
    let mut last_resort = None;
    for pass in 0..(MOST_CELLS_PLAYED / grid.area()).min(MOST_PASSES) {
        if stop() {
            return None;
        }
        if pass == PATIENCE && grid.area() <= small_boards::MOST_CELLS {
            last_resort = Some(small_boards::no_guess(options, seed, start)?);
        }
        draft.knowledge.clone_from(&blank);
        draft.make_up_count();
        if draft.play(start) {
            return Some((0..grid.area()).filter(|&cell| draft.is_mine[cell]).collect());
        }
    }
    last_resort
}

/// A layout under repair.
struct Draft<'a> {
    is_mine: Vec<bool>,
    numbers: Vec<u8>,
    laid: usize,
    /// How many mines are wanted.
    mines: usize,
    /// The cells that must stay safe.
    spared: Vec<usize>,
    knowledge: Knowledge,
    rng: &'a mut Rng,
}

impl Draft<'_> {
    /// Adds or removes mines at random until their number is right.
    fn make_up_count(&mut self) {
        while self.laid != self.mines {
            let cell = self.rng.below(self.is_mine.len());
            if self.is_mine[cell] == (self.laid > self.mines) && !self.spared.contains(&cell) {
                self.flip(cell);
            }
        }
    }

    /// Plays the board to its end, and tells whether that took no repair.
    fn play(&mut self, start: usize) -> bool {
        let mut untouched = true;
        self.knowledge.decide(start, State::Safe);
        loop {
            while let Some(cell) = self.knowledge.next_safe() {
                self.knowledge.open(cell, self.numbers[cell]);
            }
            // The mine count decides the rest once that is all safe or all mines.
            let unfound = self.laid - self.knowledge.mines_found();
            if unfound == 0 || unfound == self.knowledge.undecided() {
                return untouched;
            }
            untouched = false;
            if !self.repair_a_number() {
                self.breach_walls();
                return untouched;
            }
        }
    }

    /// Makes a stuck number decisive, unless there is none.
    fn repair_a_number(&mut self) -> bool {
        let fill = self.laid < self.mines;
        let mut best: Option<(usize, usize)> = None;
        let mut draws = 0;
        while draws < DRAWS && !self.knowledge.stuck().is_empty() {
            let index = self.rng.below(self.knowledge.stuck().len());
            let cell = self.knowledge.stuck()[index] as usize;
            if !self.knowledge.is_clue(cell) {
                self.knowledge.dismiss(index);
                continue;
            }
            draws += 1;
            let clue = self.knowledge.clue(cell);
            let flips =
                if fill { clue.cells.len() - usize::from(clue.mines) } else { clue.mines.into() };
            if best.is_none_or(|(fewest, _)| flips < fewest) {
                best = Some((flips, cell));
            }
        }
        let Some((_, cell)) = best else { return false };
        for &neighbour in self.knowledge.undecided_around(cell).iter() {
            if self.is_mine[neighbour as usize] != fill {
                self.flip(neighbour as usize);
            }
        }
        true
    }

    /// Takes a mine out of the wall around each pocket that no number touches.
    fn breach_walls(&mut self) {
        let area = self.is_mine.len();
        let mut met = vec![false; area];
        for first in 0..area {
            if met[first] || self.knowledge.state(first) != State::Undecided {
                continue;
            }
            let (mut pocket, mut walls, mut has_safe) = (vec![first], Vec::new(), false);
            met[first] = true;
            while let Some(cell) = pocket.pop() {
                has_safe |= !self.is_mine[cell];
                for neighbour in self.knowledge.neighbours(cell) {
                    if self.knowledge.state(neighbour) == State::Mine {
                        walls.push(neighbour);
                    } else if !std::mem::replace(&mut met[neighbour], true) {
                        pocket.push(neighbour);
                    }
                }
            }
            if has_safe {
                let wall = walls[self.rng.below(walls.len())];
                if self.is_mine[wall] {
                    self.flip(wall);
                }
            }
        }
    }

    fn flip(&mut self, cell: usize) {
        self.is_mine[cell] ^= true;
        let change: i8 = if self.is_mine[cell] { 1 } else { -1 };
        self.laid = self.laid.wrapping_add_signed(change.into());
        for neighbour in self.knowledge.grid().neighbours(cell) {
            self.numbers[neighbour] = self.numbers[neighbour].wrapping_add_signed(change);
            if self.knowledge.state(neighbour) == State::Open {
                self.knowledge.amend(neighbour, change);
            }
        }
    }
}
