//! A node of the tree.

use gridplay_in_a_row::{Move, Player};

use crate::{Outcome, Solution};

/// How much a value counts beside the mean of the games.
const MINIMAX_WEIGHT: f32 = 0.6;

/// A move, with all figures for the player who makes it.
#[derive(Clone, Copy)]
pub struct Node {
    pub made: Move,
    pub mover: Player,
    pub outcome: Outcome,
    /// The length of the proof, this move included.
    pub plies: u16,
    /// Whether that is the length with best play.
    pub is_exact: bool,
    /// Whether every move is among the children, but for those that lose within a turn.
    pub is_whole: bool,
    pub prior: f32,
    pub visits: u32,
    pub points: f32,
    /// The estimate of the position, or once it has children the best of theirs.
    pub value: Option<f32>,
    pub first_child: u32,
    pub children: u16,
}

impl Node {
    pub fn new(
        made: Move,
        mover: Player,
        Solution { outcome, plies, .. }: Solution,
        prior: f32,
    ) -> Node {
        Node {
            made,
            mover,
            outcome,
            plies: plies.unwrap_or(0) as u16,
            is_exact: plies.is_some(),
            is_whole: false,
            prior,
            visits: 0,
            points: 0.0,
            value: None,
            first_child: 0,
            children: 0,
        }
    }

    pub fn solution(&self) -> Solution {
        let plies = self.is_exact.then_some(self.plies.into());
        Solution { outcome: self.outcome, plies, cell: self.made.cell() }
    }

    /// The points that it can expect, by the games through it and any estimate.
    pub fn share(&self) -> f32 {
        let mean = (self.points + self.value.unwrap_or(0.5)) / (self.visits + 1) as f32;
        self.value.map_or(mean, |value| mean + MINIMAX_WEIGHT * (value - mean))
    }

    /// Greater for a move that is rather played.
    pub fn rank(&self) -> (u8, u32, u32) {
        let (tier, detail) = match self.outcome {
            Outcome::Win => (2, !u32::from(self.plies)),
            Outcome::Draw | Outcome::Unknown => (1, self.visits),
            Outcome::Loss => (0, self.plies.into()),
        };
        (tier, detail, self.prior.to_bits())
    }

    /// What it is proven or estimated to be worth.
    pub fn worth(&self) -> Option<f32> {
        match self.outcome {
            Outcome::Win => Some(1.0),
            Outcome::Draw => Some(0.5),
            Outcome::Loss => Some(0.0),
            Outcome::Unknown => self.value,
        }
    }

    /// Points of a player's, as its mover's.
    pub fn own(&self, player: Player, points: f32) -> f32 {
        if player == self.mover { points } else { 1.0 - points }
    }
}
