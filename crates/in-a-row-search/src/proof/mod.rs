//! The solver for any board: it looks for a win of either side until the outcome is settled.

mod attack;
mod fours;
mod hunt;
mod instinct;
mod memory;
mod prover;
mod symmetry;
#[cfg(test)]
mod tests;

pub use memory::Memory;
pub use prover::Prover;

use gridplay_in_a_row::Board;

use super::patterns::Threat;
use super::position::PatternBoard;
use super::{Budget, Outcome, Solution};
use attack::Attack;
use prover::{Answer, EXHAUSTIVE, FOREVER, MAX_PLIES, Question};

/// The most work that goes into the length of a win, which can cost far more than the win did.
const MAX_LENGTH_WORK: u64 = Budget::DEFAULT_WORK;

/// What each move gets in the first round of an analysis. Later rounds give twice as much.
const FIRST_SHARE: u64 = 500;

/// A proof in progress, for the position or for one move from it. It can be resumed at any point.
#[derive(Default)]
pub struct Proof {
    after: Option<usize>,
    attacks: [Attack; 2],
    /// The winner does not win in this many plies or fewer.
    held: u8,
    is_shortest: bool,
    length_work: u64,
}

impl Proof {
    /// Works until the outcome is proven or the budget ends.
    pub fn find_outcome(
        &mut self,
        prover: &mut Prover,
        position: &mut PatternBoard,
        budget: &mut Budget,
    ) {
        while self.win().is_none() && !budget.is_exhausted() {
            let turn_of = |attacker: usize| {
                let rival = &self.attacks[attacker ^ 1];
                self.attacks[attacker].next_turn(position, rival).map(|turn| (turn, attacker))
            };
            let Some(((_, way), attacker)) = (0..2).filter_map(turn_of).min() else { return };
            self.attacks[attacker].go_on(way, (attacker, self.after), prover, position, budget);
        }
    }

    /// Works until the outcome and its length are proven, and tells whether more work could help.
    pub fn complete(
        &mut self,
        prover: &mut Prover,
        position: &mut PatternBoard,
        budget: &mut Budget,
    ) -> bool {
        self.find_outcome(prover, position, budget);
        let start = budget.spent();
        budget.portion(MAX_LENGTH_WORK.saturating_sub(self.length_work), |budget| {
            // The win that was found may be far from the shortest, so the questions start from below.
            while let Some((attacker, most)) = self.win().filter(|_| !self.is_shortest) {
                let last = most.saturating_sub(2);
                let plies = self.held.saturating_add(2).min(last).min(MAX_PLIES);
                let attack = &mut self.attacks[attacker];
                let question = Question { attacker, plies, effort: EXHAUSTIVE };
                match prover.ask(position, self.after, question, budget) {
                    (Answer::Held(held), _) if held < plies => return,
                    (Answer::Held(_), _) if plies == MAX_PLIES => {
                        self.length_work = MAX_LENGTH_WORK;
                        return;
                    }
                    (Answer::Held(held), _) if plies < last => self.held = held,
                    (Answer::Held(_), resistance) => {
                        self.is_shortest = true;
                        attack.ply = resistance.filter(|_| attacker == 1).or(attack.ply);
                    }
                    (win, ply) => (attack.answer, attack.ply) = (Some(win), ply),
                }
            }
        });
        self.length_work += budget.spent() - start;
        match self.win() {
            Some(_) => !self.is_shortest && self.length_work < MAX_LENGTH_WORK,
            None => self.attacks.iter().any(|attack| attack.answer.is_none()),
        }
    }

    /// Whether the mover may yet turn out to win by fours alone.
    pub fn has_fours_left(&self) -> bool {
        self.attacks[0].has_fours_left()
    }

    /// What is proven so far about the position itself, which is the one on `board`.
    pub fn solution_on(&self, board: &Board) -> Solution {
        let solution = self.solution();
        let is_fair = |&cell: &usize| board.foul(cell, board.turn()).is_none();
        match (solution.outcome, self.attacks[1].ply) {
            // The prover does not know that one more pass would end the game.
            (Outcome::Loss, _) if board.passed() => Solution::DRAWN,
            (Outcome::Loss, Some(None)) if self.is_shortest => solution,
            // Where there is no defence, or it is a foul, all moves lose equally soon.
            (Outcome::Loss, _) => {
                let cell = solution.cell.filter(is_fair);
                Solution { cell: cell.or_else(|| board.fair_moves().first().copied()), ..solution }
            }
            _ => solution,
        }
    }

    fn solution(&self) -> Solution {
        let is_draw =
            self.attacks.iter().all(|attack| attack.answer == Some(Answer::Held(FOREVER)));
        let (outcome, ply) = match self.win() {
            Some((0, _)) => (Outcome::Win, self.attacks[0].ply),
            Some(_) => (Outcome::Loss, self.attacks[1].ply),
            None if is_draw => (Outcome::Draw, self.attacks[1].ply),
            None => (Outcome::Unknown, None),
        };
        let first_move = u32::from(self.after.is_some());
        let plies =
            self.win().filter(|_| self.is_shortest).map(|(_, plies)| u32::from(plies) + first_move);
        Solution { outcome, plies, cell: self.after.or(ply.flatten()) }
    }

    /// The side that is proven to win, and in at most how many plies.
    fn win(&self) -> Option<(usize, u8)> {
        (0..2).find_map(|side| match self.attacks[side].answer {
            Some(Answer::Wins(plies)) => Some((side, plies)),
            _ => None,
        })
    }
}

/// Solves each of `moves`, in rounds that give every unsettled move the same work.
pub fn analyze(
    moves: &[usize],
    prover: &mut Prover,
    position: &mut PatternBoard,
    budget: &mut Budget,
) -> Vec<Solution> {
    let ends_the_game = |&cell: &usize| match position.threat(cell, 0) {
        Threat::Five => Some(Outcome::Win),
        _ => position.is_foul(cell, 0).then_some(Outcome::Loss),
    };
    let endings: Vec<Option<Outcome>> = moves.iter().map(ends_the_game).collect();
    let mut proofs: Vec<Proof> =
        moves.iter().map(|&cell| Proof { after: Some(cell), ..Proof::default() }).collect();
    let mut open: Vec<usize> = (0..moves.len()).filter(|&index| endings[index].is_none()).collect();
    let mut share = FIRST_SHARE;
    while !open.is_empty() && !budget.is_exhausted() {
        open.retain(|&index| {
            !budget.is_exhausted()
                && budget.portion(share, |budget| proofs[index].complete(prover, position, budget))
        });
        share = share.saturating_mul(2);
    }
    let solution = |(proof, ending): (&Proof, Option<Outcome>)| match ending {
        Some(outcome) => Solution { outcome, plies: Some(1), cell: proof.after },
        None => proof.solution(),
    };
    proofs.iter().zip(endings).map(solution).collect()
}
