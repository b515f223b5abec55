//! The search for rules that no faster one claims. It only asks [`Board`], so a new rule gets true
//! answers from the start, if slow ones.

use gridplay_in_a_row::{Board, Player, Ply};

use super::{Budget, Outcome, Solution};

/// The longest line of play that is followed, which bounds the recursion.
const MAX_PLIES: u32 = 120;

/// What each move gets in the first round of an analysis. Later rounds give twice as much.
const FIRST_SHARE: u64 = 1000;

/// What can be proven for the player to move, and the ply that is known to hold out longest.
pub fn solve(board: &Board, budget: &mut Budget) -> (Solution, Ply) {
    let mover = board.turn();
    let mut search = Search { board: board.clone(), budget, met_horizon: false };
    let mut defence = board.fair_moves().first().copied();
    if board.is_over() {
        return (Solution::of_ended(board.winner(), mover), None);
    }
    for plies in 1..=MAX_PLIES {
        search.met_horizon = false;
        let ended = |outcome, cell| (Solution { outcome, plies: Some(plies), cell }, cell);
        match search.forces_win(mover, plies) {
            Some((true, attack)) => return ended(Outcome::Win, attack),
            Some((false, _)) => {}
            None => break,
        }
        match search.forces_win(mover.other(), plies) {
            Some((true, _)) => return ended(Outcome::Loss, defence),
            Some((false, ply)) => defence = ply,
            None => break,
        }
        if !search.met_horizon {
            return (Solution { cell: defence, ..Solution::DRAWN }, defence);
        }
    }
    (Solution::UNKNOWN, defence)
}

/// A solution for each legal move, in rounds that give every unsettled move the same work.
pub fn analyze(board: &Board, budget: &mut Budget) -> Vec<Solution> {
    let unknown = |cell| Solution::UNKNOWN.before(Some(cell));
    let mut solutions: Vec<Solution> = board.legal_moves().into_iter().map(unknown).collect();
    let is_open = |solution: &Solution| solution.outcome == Outcome::Unknown;
    let mut share = FIRST_SHARE;
    while solutions.iter().any(is_open) && budget.spend(1) {
        for solution in solutions.iter_mut().filter(|solution| is_open(solution)) {
            let mut next = board.clone();
            if !budget.is_exhausted() && next.play(solution.cell).is_ok() {
                let (reply, _) = budget.portion(share, |budget| solve(&next, budget));
                *solution = reply.before(solution.cell);
            }
        }
        share = share.saturating_mul(2);
    }
    solutions
}

struct Search<'a, 'b> {
    board: Board,
    budget: &'a mut Budget<'b>,
    /// Whether a game was cut short, so that more plies might change the answer.
    met_horizon: bool,
}

impl Search<'_, '_> {
    /// Whether `winner` can force a win in so many plies, and the ply with which the mover has
    /// their way, if they do. `None` once the budget has ended.
    fn forces_win(&mut self, winner: Player, plies: u32) -> Option<(bool, Ply)> {
        if self.board.is_over() || plies == 0 {
            self.met_horizon |= !self.board.is_over();
            return Some((self.board.winner() == Some(winner), None));
        }
        let wanted = self.board.turn() == winner;
        self.budget.spend(self.board.cells().len() as u64);
        for ply in self.board.legal_plies() {
            self.budget.spend(20).then(|| self.board.play(ply).ok())??;
            let answer = self.forces_win(winner, plies - 1);
            self.board.take_back();
            if answer?.0 == wanted {
                return Some((wanted, ply));
            }
        }
        Some((!wanted, None))
    }
}
