//! An AND/OR search for one question: can the attacker force a line?
//!
//! The defender always gets every move that is not proven to lose, so a win that is found is real.
//! The attacker's moves are rationed by *effort*, of which a move uses the logarithm of its rank,
//! and of the number of replies to it. Little effort thus follows sequences of threats a long way,
//! more adds quiet moves, and enough makes the search exhaustive.
//!
//! Where players may pass, only the defender does: a pass of the attacker's would offer a draw.

use gridplay_in_a_row::{Board, Ply};

use super::Memory;
use super::symmetry::{Keys, Symmetries};
use crate::Budget;
use crate::move_list::MoveList;
use crate::patterns::Threat;
use crate::position::{PatternBoard, Tension};

/// The longest line of play that is followed, which bounds the recursion.
pub const MAX_PLIES: u8 = 120;

/// More plies than any search follows.
pub const FOREVER: u8 = u8::MAX;

/// An effort that never runs out.
pub const EXHAUSTIVE: u8 = u8::MAX;

/// Tells the keys of the two attackers apart.
const ATTACKER_KEYS: [u64; 2] = [0, 0x6a09_e667_f3bc_c908];

/// What is proven about the attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It wins in at most this many plies.
    Wins(u8),
    /// It does not win in this many plies or fewer. Nothing is known if that is 0.
    Held(u8),
}

impl Answer {
    fn a_ply_earlier(self) -> Answer {
        match self {
            Answer::Wins(plies) => Answer::Wins(plies + 1),
            Answer::Held(plies) => Answer::Held(plies.saturating_add(1)),
        }
    }
}

/// A question about a position.
#[derive(Clone, Copy)]
pub struct Question {
    pub attacker: usize,
    /// Only a win in at most this many plies counts.
    pub plies: u8,
    pub effort: u8,
}

/// What follows from the moves on the way to a position.
#[derive(Clone, Copy)]
struct Path {
    keys: Keys,
    /// The sum of 2^pieces over the attacker's windows.
    potential: u128,
}

/// Answers questions about one position and those one move later.
pub struct Prover<'a> {
    pub memory: &'a mut Memory,
    /// The position's own key, rotated so that a path's key from it is no other position's.
    root_key: u64,
    symmetries: Symmetries,
    potentials: [u128; 2],
    spare_lists: Vec<MoveList>,
    /// The move to try first from the position itself.
    pub favourite: Option<usize>,
}

impl<'a> Prover<'a> {
    pub fn new(board: &Board, position: &PatternBoard, memory: &'a mut Memory) -> Prover<'a> {
        Prover {
            memory,
            root_key: position.key().rotate_left(32),
            symmetries: Symmetries::of(board),
            potentials: [position.potential(0), position.potential(1)],
            spare_lists: Vec::new(),
            favourite: None,
        }
    }

    /// Answers for the position, or for the one after a move that does not win at once. Also gives
    /// the next ply that the answer rests on: the mover's success, or its longest resistance.
    pub fn ask(
        &mut self,
        position: &mut PatternBoard,
        after: Option<usize>,
        question: Question,
        budget: &mut Budget,
    ) -> (Answer, Option<Ply>) {
        let path = Path { keys: Keys::default(), potential: self.potentials[question.attacker] };
        match after {
            Some(_) => (self.try_ply(position, after, &path, question, budget), None),
            None => self.search(position, &path, question, budget),
        }
    }

    /// A move that is proven not to lose within so many plies.
    pub fn outlast(
        &mut self,
        position: &mut PatternBoard,
        plies: u8,
        budget: &mut Budget,
    ) -> Option<usize> {
        match self.ask(position, None, Question { attacker: 1, plies, effort: EXHAUSTIVE }, budget)
        {
            (Answer::Held(held), ply) if held >= plies => ply.flatten(),
            _ => None,
        }
    }

    /// Answers a question about the position after a ply, without playing it if possible.
    fn try_ply(
        &mut self,
        position: &mut PatternBoard,
        ply: Ply,
        path: &Path,
        question: Question,
        budget: &mut Budget,
    ) -> Answer {
        let rules = position.rules();
        if !budget.spend(8 + rules.win_length() as u64) {
            return Answer::Held(0);
        }
        let attacks = position.mover() == question.attacker;
        let pressure = ply.map_or(0, |cell| position.pressure(cell, question.attacker));
        let potential = if attacks { path.potential + pressure } else { path.potential - pressure };
        if is_hopeless(position, potential, question.attacker) {
            return Answer::Held(FOREVER);
        }

        let keys = match ply {
            Some(cell) => self.symmetries.after(path.keys, cell, position.mover()),
            None => self.symmetries.after_pass(path.keys),
        };
        let key = self.root_key ^ self.symmetries.shared(&keys) ^ ATTACKER_KEYS[question.attacker];
        let [_, tried, bounds, _] =
            self.memory.table.get(key).unwrap_or([0, 0, u16::from(FOREVER), 0]);
        let [mut wins_in, mut held_for] = bounds.to_le_bytes();
        if wins_in <= question.plies {
            return Answer::Wins(wins_in);
        }
        if held_for >= question.plies || u16::from(question.effort) < tried {
            return Answer::Held(held_for);
        }

        let start = budget.spent();
        budget.spend(position.move_work());
        position.play_ply(ply);
        let (answer, _) = self.search(position, &Path { keys, potential }, question, budget);
        position.undo_ply(ply);
        match answer {
            Answer::Wins(plies) => wins_in = plies,
            Answer::Held(plies) => held_for = held_for.max(plies),
        }
        let is_fair_trial = question.effort != EXHAUSTIVE && !budget.is_exhausted();
        let tried = if is_fair_trial { u16::from(question.effort) + 1 } else { tried };
        let work = (budget.spent() - start).ilog2() as u16;
        self.memory.table.set(key, [work, tried, u16::from_le_bytes([wins_in, held_for]), 0]);
        answer
    }

    fn search(
        &mut self,
        position: &mut PatternBoard,
        path: &Path,
        question: Question,
        budget: &mut Budget,
    ) -> (Answer, Option<Ply>) {
        let attacks = position.mover() == question.attacker;
        let tension = position.tension();
        let win = |plies| match plies <= question.plies {
            true => Answer::Wins(plies),
            false => Answer::Held(plies - 1),
        };
        // Short of a win that is on the board, the attacker needs this many plies.
        let soonest = match tension {
            Tension::Wins(cell, plies) if attacks => return (win(plies), Some(Some(cell))),
            Tension::Lost(cell) if !attacks => return (win(2), Some(Some(cell))),
            Tension::Wins(cell, _) | Tension::Lost(cell) => {
                return (Answer::Held(FOREVER), Some(Some(cell)));
            }
            _ if position.empty_cells() == 0 => return (Answer::Held(FOREVER), None),
            _ if position.rules().gravity() => 2 + u8::from(attacks),
            Tension::Block(_) if attacks => 3,
            // One four is enough where the block is a foul.
            _ if attacks && position.is_black(position.mover() ^ 1) => 3,
            _ => 4 + u8::from(attacks),
        };
        if question.plies < soonest {
            return (Answer::Held(soonest - 1), None);
        }

        let mut moves = self.spare_lists.pop().unwrap_or_default();
        moves.clear();
        let held_for = list_moves(position, tension, question, &mut moves);
        position.weigh_by_patterns(&mut moves);
        budget.spend(2 * moves.len() as u64);
        if let (0, Some(cell)) = (position.ply(), self.favourite) {
            moves.prefer(cell);
        }
        let answer = if attacks {
            self.attack(position, &mut moves, held_for, path, question, budget)
        } else if held_for < FOREVER {
            (Answer::Held(held_for), None)
        } else {
            self.defend(position, &mut moves, soonest, path, question, budget)
        };
        self.spare_lists.push(moves);
        answer
    }

    fn attack(
        &mut self,
        position: &mut PatternBoard,
        moves: &mut MoveList,
        mut held_for: u8,
        path: &Path,
        question: Question,
        budget: &mut Budget,
    ) -> (Answer, Option<Ply>) {
        let mut rank = 0;
        for cell in moves {
            if is_wasted(position, cell) || position.is_foul(cell, question.attacker) {
                continue;
            }
            rank += 1;
            let Some(next) = question.next(1 + logarithm(rank)).filter(|_| !budget.is_exhausted())
            else {
                return (Answer::Held(0), None);
            };
            match self.try_ply(position, Some(cell), path, next, budget).a_ply_earlier() {
                Answer::Held(plies) => held_for = held_for.min(plies),
                win => return (win, Some(Some(cell))),
            }
        }
        (Answer::Held(held_for), None)
    }

    fn defend(
        &mut self,
        position: &mut PatternBoard,
        moves: &mut MoveList,
        soonest: u8,
        path: &Path,
        question: Question,
        budget: &mut Budget,
    ) -> (Answer, Option<Ply>) {
        let Some(next) = question.next(logarithm(moves.len())) else {
            return (Answer::Held(soonest - 1), None);
        };
        let (mut longest, mut resistance) = (soonest, None);
        for cell in moves {
            if position.is_foul(cell, position.mover()) {
                continue;
            }
            match self.try_ply(position, Some(cell), path, next, budget).a_ply_earlier() {
                Answer::Wins(plies) if plies < longest => {}
                Answer::Wins(plies) => (longest, resistance) = (plies, Some(cell)),
                held => return (held, Some(Some(cell))),
            }
        }
        // A piece can hurt its owner, by making a foul of a point or by lifting one.
        if position.rules().has_fouls() && position.tension() == Tension::Calm {
            match self.try_ply(position, None, path, next, budget).a_ply_earlier() {
                Answer::Wins(plies) => longest = longest.max(plies),
                held => return (held, Some(None)),
            }
        }
        let any_block = || position.sure_forks(question.attacker).next();
        (Answer::Wins(longest), resistance.or_else(any_block).map(Some))
    }
}

impl Question {
    /// The question one ply on, unless that takes more effort than is left.
    fn next(self, effort: u8) -> Option<Question> {
        let effort = if self.effort == EXHAUSTIVE { 0 } else { effort };
        Some(Question { plies: self.plies - 1, effort: self.effort.checked_sub(effort)?, ..self })
    }
}

/// Lists the moves to try, and returns how long the attack is sure to be held after the others.
fn list_moves(
    position: &PatternBoard,
    tension: Tension,
    question: Question,
    moves: &mut MoveList,
) -> u8 {
    let attacks = position.mover() == question.attacker;
    let affords_quiet_move = question.effort >= logarithm(position.empty_cells());
    // After less than a three, the attacker needs at least three more pieces. With fouls two may
    // do, if the quiet move changes what is a foul and a four is ready to use that.
    let has_short_cut =
        position.rules().has_fouls() && position.has(position.mover(), Threat::Four);
    let quiet_moves_held = if has_short_cut { 4 } else { 6 };
    match tension {
        Tension::Block(cell) => moves.push(cell, 0),
        Tension::Threatened => position.list_defences(moves),
        _ if position.rules().gravity() => position.list_legal(moves),
        _ if attacks && (question.plies <= quiet_moves_held || !affords_quiet_move) => {
            position.list_attacks(Threat::Three, moves);
            return quiet_moves_held;
        }
        _ if !affords_quiet_move => return 3,
        _ => position.list_legal(moves),
    }
    FOREVER
}

/// The Erdős–Selfridge theorem: a defender who may take any cell stops every line if the sum of
/// 2^-missing over the windows is below 1, or below ½ with the attacker to move. `potential` is
/// for the position after the mover's ply.
fn is_hopeless(position: &PatternBoard, potential: u128, attacker: usize) -> bool {
    let (rules, attacker_is_next) = (position.rules(), position.mover() != attacker);
    let bound = 1 << (rules.win_length() - usize::from(attacker_is_next));
    potential < if rules.gravity() || position.is_black(attacker ^ 1) { 1 } else { bound }
}

/// Whether a move is as good as passing, in a game where an extra piece never hurts.
fn is_wasted(position: &PatternBoard, cell: usize) -> bool {
    let rules = position.rules();
    position.is_dead(cell) && !rules.gravity() && rules.overline_wins(true)
}

/// 2·log₂(n), rounded down.
fn logarithm(n: usize) -> u8 {
    (n * n).max(1).ilog2() as u8
}
