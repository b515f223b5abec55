//! A game's clock, and the attempts noted by it.

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Attempts, Call, MAX_ATTEMPTS};

/// The largest integer that JavaScript holds exactly.
pub const MAX_MS: i64 = (1 << 53) - 1;

/// Only undo, redo and restart let a short recording repeat long work, so together they get a
/// bound. Each counts the cells that it works on, and [`REWORK_PER_STEP`] for each step that it crosses.
const MAX_REWORK: usize = 1 << 27;
const REWORK_PER_STEP: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Before the first reveal or piece.
    #[default]
    Ready,
    /// Also after the end, as an undo brings the time since then into the game.
    Running,
    Paused,
}

/// What a clock shows.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    pub ms: i64,
    pub phase: Phase,
}

#[derive(Clone, Debug, Default)]
pub struct Tape {
    pub attempts: Attempts,
    /// Whether the game has gone on past a limit, unrecorded.
    pub is_truncated: bool,
    pub clock: Reading,
    /// The reading when the game last changed.
    pub changed_ms: i64,
    /// The latest time that the caller's clock has given.
    pub now: i64,
    rework: usize,
}

impl Tape {
    /// Starts anew, on the same caller's clock.
    pub fn clear(&mut self) {
        *self = Tape { now: self.now, ..Tape::default() };
    }

    /// Follows the caller's clock, unless that has gone back.
    pub fn tick(&mut self, now: i64) {
        if self.clock.phase == Phase::Running {
            let passed = now.saturating_sub(self.now).clamp(0, MAX_MS);
            self.clock.ms = (self.clock.ms + passed).min(MAX_MS);
        }
        self.now = self.now.max(now);
    }

    pub fn charge_rework(&mut self, cells: usize, steps: usize) {
        let work = cells.saturating_add(steps.saturating_mul(REWORK_PER_STEP));
        self.rework = self.rework.saturating_add(work);
    }

    pub fn note(&mut self, call: Call) {
        self.is_truncated |= self.attempts.0.len() == MAX_ATTEMPTS || self.rework > MAX_REWORK;
        if !self.is_truncated {
            self.attempts.0.push(Attempt { ms: self.clock.ms, call });
        }
    }

    /// Notes a call that changed the game, which ends any pause.
    pub fn note_change(&mut self, call: Call) {
        self.note(call);
        self.changed_ms = self.clock.ms;
        if self.clock.phase == Phase::Paused || call.0.starts_clock() {
            self.clock.phase = Phase::Running;
        }
    }
}
