//! How good a position and its moves look: by the weights of its patterns, or to the network.
//! Either catches up with the moves only when it is asked, so that proofs pay for neither.

use super::PatternBoard;
use crate::move_list::MoveList;
use crate::patterns::{CellState, MAX_COUNTED, SCORE_DIVISOR, Threat};

/// Sums over the empty cells, for one side.
#[derive(Clone, Copy, Default)]
pub struct Values {
    /// When the side is to move, and when it waits.
    by_role: [i32; 2],
    cells_by_threat: [u16; Threat::COUNT],
}

impl PatternBoard<'_> {
    /// From now on the network judges, if there is one for these rules and this position. It must
    /// come before any move.
    pub fn consult_network(&mut self) {
        self.consults_network = self.catalogue.network.is_some();
        if self.consults_network {
            self.catch_up();
            self.consults_network = self.accumulator.is_in_range();
        }
    }

    pub fn consults_network(&self) -> bool {
        self.consults_network
    }

    /// The work of catching up with a move and evaluating the result.
    pub fn judging_work(&self) -> u64 {
        if self.consults_network { 24 } else { 0 }
    }

    /// How good the position looks for the mover.
    pub fn evaluate(&mut self) -> i32 {
        self.catch_up();
        if let Some(network) = self.catalogue.network.as_ref().filter(|_| self.consults_network) {
            return self.accumulator.score(network, self.mover);
        }
        let strength = |side: usize, role: usize| {
            let values = &self.values[self.ply()][side];
            let bonuses = self.catalogue.weights.counts[role].iter().zip(values.cells_by_threat);
            let bonuses = bonuses.map(|(bonus, cells)| bonus[usize::from(cells).min(MAX_COUNTED)]);
            values.by_role[role] + bonuses.map(i32::from).sum::<i32>()
        };
        (strength(self.mover, 0) - strength(self.mover ^ 1, 1)) / SCORE_DIVISOR
    }

    /// Gives the listed moves their appeal, by the network if it is consulted.
    pub fn weigh(&mut self, moves: &mut MoveList) {
        if self.consults_network {
            self.catch_up();
        }
        match self.catalogue.network.as_ref().filter(|_| self.consults_network) {
            // On an empty board the network sees nothing.
            Some(_) if self.empty_cells == self.pieces.len() => {
                moves.add_appeal(|cell| -i32::from(self.remoteness[cell]))
            }
            Some(network) => {
                let recent = [0, 1].map(|age| self.recent_move(age));
                self.accumulator.weigh(network, (self.mover, recent), &self.latest, moves);
            }
            None => self.weigh_by_patterns(moves),
        }
    }

    /// Gives the listed moves the appeal of their patterns.
    pub fn weigh_by_patterns(&self, moves: &mut MoveList) {
        moves.add_appeal(|cell| self.appeal(cell));
    }

    #[inline(always)]
    fn appeal(&self, cell: usize) -> i32 {
        let worth = |side: usize| self.catalogue.worth(self.state(cell).patterns[side]);
        i32::from(worth(self.mover).appeal[0]) + i32::from(worth(self.mover ^ 1).appeal[1])
            - i32::from(self.remoteness[cell])
    }

    /// Takes in the set-up and the moves that the judge has not yet seen.
    #[inline(always)]
    fn catch_up(&mut self) {
        let network = self.catalogue.network.as_ref().filter(|_| self.consults_network);
        let seen = if network.is_some() { self.accumulator.steps() } else { self.values.len() };
        for step in seen..=self.played.len() {
            let first = step.checked_sub(1).map_or(1, |ply| self.played[ply].first_state);
            let end = self.played.get(step).map_or(self.logged, |next| next.first_state);
            match network {
                Some(network) => self.accumulator.add_step(network, &self.states[..end], first),
                None => self.values.push(self.values_after(&self.states[first..end])),
            }
        }
    }

    fn values_after(&self, states: &[CellState]) -> [Values; 2] {
        let mut both = self.values.last().copied().unwrap_or_else(|| {
            let mut values = Values::default();
            values.cells_by_threat[Threat::None.rank()] = self.pieces.len() as u16;
            [values; 2]
        });
        for state in states {
            let earlier = &self.states[state.earlier as usize];
            for (side, values) in both.iter_mut().enumerate() {
                let old = self.catalogue.worth(earlier.patterns[side]);
                let new = self.catalogue.worth(state.patterns[side]);
                values.by_role[0] += i32::from(new.value[0]) - i32::from(old.value[0]);
                values.by_role[1] += i32::from(new.value[1]) - i32::from(old.value[1]);
                values.cells_by_threat[usize::from(old.threat_rank)] -= 1;
                values.cells_by_threat[usize::from(new.threat_rank)] += 1;
            }
        }
        both
    }
}
