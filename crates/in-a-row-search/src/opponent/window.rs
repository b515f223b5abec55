//! The range of scores, and the part of it that a search asks about.

/// The score for winning at the root. Each ply until the win takes one off.
pub const WIN: i32 = 30_000;

/// Scores beyond this are wins and losses; evaluations stay within half of it.
pub const DECIDED: i32 = 29_000;

/// The scores that matter: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// The window that only asks whether a score is above alpha.
    pub fn scout(self) -> Window {
        Window { beta: self.alpha + 1, ..self }
    }

    /// The score, if it is inside.
    pub fn holding(self, score: i32) -> Option<i32> {
        (self.alpha < score && score < self.beta).then_some(score)
    }

    pub fn is_scout(self) -> bool {
        self.beta == self.alpha + 1
    }
}
