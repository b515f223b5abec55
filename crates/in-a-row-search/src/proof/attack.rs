//! The search for one side's win, in which three ways of proving take turns.

use gridplay_in_a_row::Ply;

use super::fours::Fours;
use super::hunt::Ground;
use super::prover::{Answer, EXHAUSTIVE, FOREVER, MAX_PLIES, Prover, Question};
use crate::Budget;
use crate::position::PatternBoard;

/// The least work of a turn. The prover has the first, since the wins that it finds are short.
const LEAST_TURN: u64 = 4000;

/// With more empty cells than this, the prover has no hope of trying them all.
const FEW_CELLS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// It serves every board, and alone can show that there is no win.
    Prover,
    Fours,
    Hunt,
}

/// The prover's ever harder questions.
#[derive(Default)]
struct Rounds {
    effort: u8,
    /// How much the effort rose last.
    stride: u8,
    /// The work of the rounds that are finished, and of the last of those.
    finished_work: u64,
    last_work: u64,
}

impl Rounds {
    /// Ends a round. The stride adapts, so that each round is a few times the work of the last.
    fn raise_effort(&mut self, work_so_far: u64) {
        let work = work_so_far - self.finished_work;
        self.stride = match work / self.last_work.max(1) {
            0..2 => self.stride + 1,
            2..6 => self.stride.max(1),
            _ => (self.stride / 2).max(1),
        };
        self.effort = self.effort.saturating_add(self.stride);
        (self.finished_work, self.last_work) = (work_so_far, work);
    }
}

#[derive(Default)]
pub struct Attack {
    /// By [`Way`], the work so far, and whether more would be of no use.
    work: [u64; 3],
    is_spent: [bool; 3],
    rounds: Rounds,
    /// What the hunt last made of the attack.
    cost: i32,
    /// The answer, once more work cannot change it.
    pub answer: Option<Answer>,
    pub ply: Option<Ply>,
}

impl Attack {
    pub fn has_fours_left(&self) -> bool {
        self.answer.is_none() && !self.is_spent[Way::Fours as usize]
    }

    /// The way whose turn is next, after its work times a weight: the least goes first, so shares of
    /// the work are as one over the weights. Fours get most, as they soon come to an end. Then comes
    /// the hunt for the side that looks closer to a win.
    pub fn next_turn(&self, position: &PatternBoard, rival: &Attack) -> Option<(u64, Way)> {
        let hunts = position.consults_network();
        let turn = |way: Way| {
            let weight = match way {
                _ if self.answer.is_some() || self.is_spent[way as usize] => return None,
                Way::Prover if hunts && position.empty_cells() > FEW_CELLS => 512,
                Way::Prover => 8,
                Way::Fours if position.rules().gravity() => return None,
                Way::Fours => 1,
                Way::Hunt if !hunts => return None,
                Way::Hunt if self.cost <= rival.cost => 8,
                Way::Hunt => 128,
            };
            let work = self.work[way as usize];
            let work = if way == Way::Prover { work.saturating_sub(LEAST_TURN) } else { work };
            Some((work.saturating_mul(weight), way))
        };
        [Way::Prover, Way::Fours, Way::Hunt].into_iter().filter_map(turn).min()
    }

    /// Gives a way its turn, on the position or on the one `after` a move.
    pub fn go_on(
        &mut self,
        way: Way,
        (attacker, after): (usize, Option<usize>),
        prover: &mut Prover,
        position: &mut PatternBoard,
        budget: &mut Budget,
    ) {
        let (start, work) = (budget.spent(), self.work[way as usize]);
        budget.portion(LEAST_TURN + work / 4, |budget| match way {
            Way::Prover => {
                let question = Question { attacker, plies: MAX_PLIES, effort: self.rounds.effort };
                let (answer, ply) = prover.ask(position, after, question, budget);
                let is_final = matches!(answer, Answer::Wins(_) | Answer::Held(FOREVER));
                if is_final || (question.effort == EXHAUSTIVE && !budget.is_exhausted()) {
                    (self.answer, self.ply) = (Some(answer), ply);
                } else if budget.spend(10) {
                    self.rounds.raise_effort(work + budget.spent() - start);
                }
            }
            Way::Fours => {
                let mut fours = Fours::new(&mut prover.memory.table, true);
                after.inspect(|&cell| position.play(cell));
                let win = match position.mover() == attacker {
                    true => fours.attack(position, budget),
                    false => fours.defend(position, budget),
                };
                after.inspect(|_| position.undo());
                self.is_spent[way as usize] = !budget.is_exhausted();
                win.inspect(|win| self.win(win.plies, Some(win.cell)));
            }
            Way::Hunt => {
                let hunt = &mut prover.memory.hunts[position.colour(attacker)];
                let table = &mut prover.memory.table;
                let found = hunt.run(&mut Ground { attacker, position, table, budget }, after);
                self.cost = found.cost;
                self.is_spent[way as usize] = !budget.is_exhausted();
                if found.cost == 0 {
                    self.win(found.plies, found.cell);
                }
            }
        });
        self.work[way as usize] += budget.spent() - start;
    }

    fn win(&mut self, plies: u8, cell: Option<usize>) {
        (self.answer, self.ply) = (Some(Answer::Wins(plies)), cell.map(Some));
    }
}
