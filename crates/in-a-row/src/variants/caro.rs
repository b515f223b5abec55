//! Caro: a line does not win with an opponent's piece at both ends. The edge blocks nothing, and
//! nothing blocks an overline where those win.

use super::Rule;
use crate::Terms;
use crate::lines::Run;

pub(crate) struct Caro;

impl Rule for Caro {
    fn counts(run: Run, terms: &Terms) -> bool {
        run.blocked_ends < 2 || run.length > terms.win_length
    }
}
