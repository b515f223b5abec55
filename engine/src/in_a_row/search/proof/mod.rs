//! The solver for any board: it asks the prover ever harder questions until the outcome is settled.

mod prover;
mod symmetry;

pub use prover::Prover;

use super::position::{Position, Threat};
use super::{Budget, Outcome, Solution};
use prover::{EXHAUSTIVE, FOREVER, MAX_PLIES, Question, Verdict};

/// The most work that goes into the length of a win, which can cost far more than the win did.
const MAX_LENGTH_WORK: u64 = Budget::DEFAULT_WORK;

/// What each move gets in the first round of an analysis. Later rounds give twice as much.
const FIRST_SHARE: u64 = 500;

/// The search for one side's win.
#[derive(Clone, Copy, Default)]
struct Attack {
    effort: u8,
    /// How much the effort rose last.
    stride: u8,
    /// The work of all rounds, of those that are finished, and of the last of those.
    work: u64,
    finished_work: u64,
    last_round_work: u64,
    /// The answer, once more effort cannot change it.
    verdict: Option<Verdict>,
    cell: Option<usize>,
}

impl Attack {
    /// Ends a round. The stride adapts, so that each round is a few times the work of the last.
    fn raise_effort(&mut self) {
        let round_work = self.work - self.finished_work;
        self.stride = match round_work / self.last_round_work.max(1) {
            0..2 => self.stride + 1,
            2..6 => self.stride.max(1),
            _ => (self.stride / 2).max(1),
        };
        self.effort = self.effort.saturating_add(self.stride);
        (self.finished_work, self.last_round_work) = (self.work, round_work);
    }
}

/// A proof in progress, for the position or for one move from it. It can be resumed at any point.
#[derive(Default)]
pub struct Proof {
    after: Option<usize>,
    attacks: [Attack; 2],
    is_shortest: bool,
    length_work: u64,
}

impl Proof {
    /// Works until the outcome is proven or the budget ends.
    pub fn find_outcome(
        &mut self,
        prover: &mut Prover,
        position: &mut Position,
        budget: &mut Budget,
    ) {
        while self.win().is_none() && !budget.is_exhausted() {
            let open = (0..2).filter(|&side| self.attacks[side].verdict.is_none());
            let Some(attacker) = open.min_by_key(|&side| self.attacks[side].work) else { return };
            let attack = &mut self.attacks[attacker];
            let start = budget.spent();
            let question = Question { attacker, plies: MAX_PLIES, effort: attack.effort };
            let (verdict, cell) = prover.ask(position, self.after, question, budget);
            budget.spend(10);
            attack.work += budget.spent() - start;
            let is_final = matches!(verdict, Verdict::Wins(_) | Verdict::Held(FOREVER));
            if is_final || (attack.effort == EXHAUSTIVE && !budget.is_exhausted()) {
                (attack.verdict, attack.cell) = (Some(verdict), cell);
            } else if !budget.is_exhausted() {
                attack.raise_effort();
            }
        }
    }

    /// Works until the outcome and its length are proven, and tells whether more work could help.
    pub fn complete(
        &mut self,
        prover: &mut Prover,
        position: &mut Position,
        budget: &mut Budget,
    ) -> bool {
        self.find_outcome(prover, position, budget);
        let start = budget.spent();
        budget.portion(MAX_LENGTH_WORK.saturating_sub(self.length_work), |budget| {
            while let Some((attacker, plies)) = self.win().filter(|_| !self.is_shortest) {
                let question =
                    Question { attacker, plies: plies.saturating_sub(2), effort: EXHAUSTIVE };
                match prover.ask(position, self.after, question, budget) {
                    (Verdict::Held(held), _) if held < question.plies => return,
                    (Verdict::Held(_), resistance) => {
                        self.is_shortest = true;
                        let attack = &mut self.attacks[attacker];
                        attack.cell = resistance.filter(|_| attacker == 1).or(attack.cell);
                    }
                    (win, cell) => {
                        let attack = &mut self.attacks[attacker];
                        (attack.verdict, attack.cell) = (Some(win), cell);
                    }
                }
            }
        });
        self.length_work += budget.spent() - start;
        match self.win() {
            Some(_) => !self.is_shortest && self.length_work < MAX_LENGTH_WORK,
            None => self.attacks.iter().any(|attack| attack.verdict.is_none()),
        }
    }

    /// What is proven so far.
    pub fn solution(&self) -> Solution {
        let is_draw =
            self.attacks.iter().all(|attack| attack.verdict == Some(Verdict::Held(FOREVER)));
        let (outcome, cell) = match self.win() {
            Some((0, _)) => (Outcome::Win, self.attacks[0].cell),
            Some(_) => (Outcome::Loss, self.attacks[1].cell),
            None if is_draw => (Outcome::Draw, self.attacks[1].cell),
            None => (Outcome::Unknown, None),
        };
        let first_move = u32::from(self.after.is_some());
        let plies =
            self.win().filter(|_| self.is_shortest).map(|(_, plies)| u32::from(plies) + first_move);
        Solution { outcome, plies, cell: self.after.or(cell) }
    }

    /// The side that is proven to win, and in at most how many plies.
    fn win(&self) -> Option<(usize, u8)> {
        (0..2).find_map(|side| match self.attacks[side].verdict {
            Some(Verdict::Wins(plies)) => Some((side, plies)),
            _ => None,
        })
    }
}

/// Solves each of `moves`, in rounds that give every unsettled move the same work.
pub fn analyze(
    moves: &[usize],
    prover: &mut Prover,
    position: &mut Position,
    budget: &mut Budget,
) -> Vec<Solution> {
    let wins_at_once: Vec<bool> =
        moves.iter().map(|&cell| position.threat(cell, 0) == Threat::Five).collect();
    let mut proofs: Vec<Proof> =
        moves.iter().map(|&cell| Proof { after: Some(cell), ..Proof::default() }).collect();
    let mut open: Vec<usize> = (0..moves.len()).filter(|&index| !wins_at_once[index]).collect();
    let mut share = FIRST_SHARE;
    while !open.is_empty() && !budget.is_exhausted() {
        open.retain(|&index| {
            !budget.is_exhausted()
                && budget.portion(share, |budget| proofs[index].complete(prover, position, budget))
        });
        share = share.saturating_mul(2);
    }
    let solution = |(proof, wins): (&Proof, bool)| match wins {
        true => Solution { outcome: Outcome::Win, plies: Some(1), cell: proof.after },
        false => proof.solution(),
    };
    proofs.iter().zip(wins_at_once).map(solution).collect()
}
