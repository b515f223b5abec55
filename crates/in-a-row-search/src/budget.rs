//! How long a search may go on. The engine has no clock: the caller says when time is up.

/// Work between two looks at the caller's stop condition, about a quarter of a millisecond.
const POLL_INTERVAL: u64 = 25_000;

/// A limit on work, and a condition that stops a search sooner.
///
/// A unit of work is about 10 ns of native code. Work is counted the same way on every platform, so
/// a search that only work limits is reproducible.
pub struct Budget<'a> {
    spent: u64,
    limit: u64,
    next_poll: u64,
    stop: &'a dyn Fn() -> bool,
    is_stopped: bool,
}

impl<'a> Budget<'a> {
    /// About a second's worth of work.
    pub const DEFAULT_WORK: u64 = 100_000_000;

    /// A budget that ends after `work` units (`u64::MAX` for no limit) or once `stop` is true.
    pub fn new(work: u64, stop: &'a dyn Fn() -> bool) -> Budget<'a> {
        Budget { spent: 0, limit: work, next_poll: POLL_INTERVAL, stop, is_stopped: false }
    }

    /// Counts work, and tells whether the search may go on. Once false, it stays false.
    #[inline]
    pub fn spend(&mut self, work: u64) -> bool {
        self.spent += work;
        if self.spent >= self.next_poll {
            self.next_poll = self.spent + POLL_INTERVAL;
            if (self.stop)() {
                (self.limit, self.is_stopped) = (0, true);
            }
        }
        !self.is_exhausted()
    }

    /// Whether the search must end.
    #[inline]
    pub fn is_exhausted(&self) -> bool {
        self.spent >= self.limit
    }

    /// Runs `task` with at most `work` of what is left. The rest remains for later.
    pub fn portion<T>(&mut self, work: u64, task: impl FnOnce(&mut Budget) -> T) -> T {
        let whole = self.limit;
        self.limit = whole.min(self.spent.saturating_add(work));
        let result = task(self);
        self.limit = if self.is_stopped { 0 } else { whole };
        result
    }

    /// Whether there is no limit on work. Such a search is taken to end by a clock, and so not to be
    /// reproducible.
    pub fn is_timed(&self) -> bool {
        self.limit == u64::MAX
    }

    /// The work counted so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }
}
