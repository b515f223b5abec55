//! The features of a position's cells, which catch up with its moves only when they are asked for.

use gridplay_core::grid::Grid;

use super::kernels::{self, Totals};
use super::offsets::WIDTH;
use super::{Features, Network, SCALE};
use crate::move_list::MoveList;
use crate::patterns::CellState;

/// The most that a total may start from. The rest of its range is for the moves of the search.
const MAX_TOTAL: i32 = i16::MAX as i32 / 2;

pub struct Accumulator {
    /// For each of the position's cell states.
    features: Vec<Features>,
    /// Before the first move, and after each that has been caught up with.
    totals: Vec<Totals>,
    /// By cell, its place on a grid of twice the columns.
    places: Vec<u16>,
    cells: Vec<u32>,
    appeals: Vec<i32>,
}

impl Accumulator {
    pub fn new(grid: Grid) -> Accumulator {
        let place = |cell: usize| (cell + cell / grid.cols() * grid.cols()) as u16;
        Accumulator {
            features: Vec::new(),
            totals: Vec::new(),
            places: (0..grid.area()).map(place).collect(),
            cells: Vec::new(),
            appeals: Vec::new(),
        }
    }

    /// The steps that have been taken in: the set-up, and then each move.
    pub fn steps(&self) -> usize {
        self.totals.len()
    }

    /// Takes in a step, which made the states from `first` on.
    pub fn add_step(&mut self, network: &Network, states: &[CellState], first: usize) {
        if self.features.len() < states.len() {
            self.features.resize(states.len(), Features::NONE);
        }
        let mut totals = self.totals.last().copied().unwrap_or([0; WIDTH]);
        kernels::refresh(
            &network.codebook.features,
            states,
            first,
            &mut self.features,
            &mut totals,
        );
        self.totals.push(totals);
    }

    /// Whether the set-up, as the only step so far, is within the network's range. One that is not
    /// has pieces strewn over a large board.
    pub fn is_in_range(&self) -> bool {
        let mut totals = [0; WIDTH];
        for features in &self.features {
            totals.iter_mut().zip(&features.0).for_each(|(total, &it)| *total += i32::from(it));
        }
        totals.iter().all(|&total| total <= MAX_TOTAL)
    }

    pub fn keep_steps(&mut self, steps: usize) {
        self.totals.truncate(steps);
    }

    /// How good the position is for the mover.
    pub fn score(&self, network: &Network, mover: usize) -> i32 {
        let head = &network.heads[mover];
        head.score(&head.summary(&self.totals[self.steps() - 1]))
    }

    /// Gives each listed move its appeal. `latest` has each cell's state, and `recent` the last move
    /// and the one before.
    pub fn weigh(
        &mut self,
        network: &Network,
        (mover, recent): (usize, [Option<usize>; 2]),
        latest: &[u32],
        moves: &mut MoveList,
    ) {
        let head = &network.heads[mover];
        let taste = head.taste(&head.summary(&self.totals[self.steps() - 1]));
        self.cells.clear();
        self.cells.extend(moves.cells().map(|cell| latest[cell]));
        self.cells.resize(moves.len().next_multiple_of(4), 0);
        self.appeals.resize(self.cells.len(), 0);
        kernels::dots(&taste, &self.features, &self.cells, &mut self.appeals);

        let nearness = [0, 1].map(|age| {
            recent[age].map_or(&[][..], |cell| head.nearness(age, self.places[cell].into()))
        });
        moves.reweigh(&self.appeals, |cell, appeal| {
            let near = |age: usize| nearness[age].get(usize::from(self.places[cell]));
            let near = |age| near(age).map_or(0, |&appeal| i32::from(appeal));
            (((appeal + 32 * (near(0) + near(1))) * SCALE) >> 10).clamp(-30_000, 30_000)
        });
    }
}
