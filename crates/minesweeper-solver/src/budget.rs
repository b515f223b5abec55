//! The bound on the solver's work. It counts steps, not time, so every machine answers alike.

/// Steps left, each a few nanoseconds' worth.
pub struct Budget(usize);

impl Budget {
    pub fn new(steps: usize) -> Budget {
        Budget(steps)
    }

    /// Takes `steps`, or all that is left and fails.
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        let left = self.0.checked_sub(steps);
        self.0 = left.unwrap_or(0);
        left.map(drop)
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Runs a task that may use no more than `limit` of the steps.
    pub fn lend<T>(&mut self, limit: usize, task: impl FnOnce(&mut Budget) -> T) -> T {
        let mut loan = Budget(limit.min(self.0));
        self.0 -= loan.0;
        let result = task(&mut loan);
        self.0 += loan.0;
        result
    }
}
